with

negative_reviews as (
    select * from {{ ref('starwords', 'int_counted_reviews') }}
    where sentiment = 'negative' and item_id is not null
),

complaint_occurrences as (
    select
        item_id,
        {{ format_term('term') }} as term,
        unnest(occurrences, max_depth := 2)  -- noqa: AL03
    from {{ ref('starwords', 'int_complaints') }}
),

item_complaints as (
    select
        review_key,
        list(term order by review_count desc, term asc) as complaints,
        first(spelling order by review_count desc, term asc) as spelling
    from complaint_occurrences
    inner join {{ ref('starwords', 'item_complaints') }} using (item_id, term)
    where not is_variant
    group by review_key
),

topic_complaints as (
    select
        review_key,
        list(topic order by score, topic) as topics,
        round(sum(least(coalesce(star_effect, 0), 0)), 4) as total_star_effect,
        first(term order by score, topic) as term,
        first(sentence_number order by score, topic) as sentence_number
    from {{ ref('starwords', 'int_counted_topics') }}
    inner join {{ ref('starwords', 'topics') }} using (topic)
    where is_complaint
    group by review_key
),

ranked_reviews as (
    select
        *,
        coalesce(spelling, term, '') as quoted_term,
        coalesce(if(spelling is null, sentence_number, null), 1) as quoted_sentence,
        row_number() over (
            partition by item_id
            order by
                coalesce(len(complaints), 0) desc,
                year(review_date) desc nulls last,
                coalesce(total_star_effect, 0) asc,
                review_date desc nulls last,
                imputed_stars asc,
                text_hash asc
        ) as reading_order
    from negative_reviews
    left join item_complaints using (review_key)
    left join topic_complaints using (review_key)
    qualify reading_order <= 5
)

select
    item_id,
    cast(reading_order as integer) as reading_order,
    review_id,
    review_date,
    stars,
    array_to_string(complaints, ', ') as complaints,
    array_to_string(topics, ', ') as topics,
    {{ extract_quote('text', 'quoted_term', 'quoted_sentence') }} as quote
from {{ join_texts('ranked_reviews') }}
