with

texts as (
    select
        text_hash,
        review_key
    from ({{ select_pending_texts(ref('starwords', 'int_topic_texts')) }})
),

topic_scores as (
    select
        sentence_key // 100000000 as review_key,
        topic_key,
        round(sum(total_value) / (sum(magnitude) + 500), 4) + 0 as score,
        -- A score within 0.3 of 0, as from a few low-weight words, is neutral.
        {{ classify_sentiment('if(abs(score) < 0.3, 0, score)') }} as sentiment,
        min((total_value, sentence_key, variant_key)) as min_mention,
        max((total_value, sentence_key, variant_key)) as max_mention,
        if(score < 0, min_mention, max_mention) as quoted_mention
    from {{ ref('starwords', 'int_mention_scores') }}
    group by review_key, topic_key
)

select
    text_hash,
    topic_key,
    score,
    sentiment,
    cast(quoted_mention[2] % 100000000 as integer) as sentence_number,
    quoted_mention[3] as variant_key
from texts
left join topic_scores using (review_key)
