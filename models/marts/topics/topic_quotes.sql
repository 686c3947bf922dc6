with

mentions as (
    select
        *,
        if(is_complaint, 'negative', 'positive') as polarity
    from {{ ref('starwords', 'int_counted_topics') }}
    where is_first_copy and (is_complaint or is_positive)
),

-- A mention's polarity is most reliable where it equals the review's sentiment, and a sentence
-- from a short review needs less context.
selected_mentions as (
    select
        mentions.*,
        reviews.review_id,
        reviews.stars,
        row_number() over (
            partition by mentions.topic, mentions.polarity
            order by
                reviews.sentiment is not distinct from mentions.polarity desc,
                reviews.word_count between 8 and 60 desc,
                year(reviews.review_date) desc nulls last,
                abs(mentions.score) desc,
                reviews.text_hash asc
        ) as quote_rank
    from mentions
    inner join {{ ref('starwords', 'int_counted_reviews') }} as reviews using (review_key)
    qualify quote_rank <= 5
)

select
    topic,
    polarity as sentiment,
    cast(quote_rank as integer) as quote_rank,
    review_id,
    item_id,
    review_date,
    stars,
    {{ extract_quote('text', 'term', 'sentence_number') }} as quote
from {{ join_texts('selected_mentions') }}
