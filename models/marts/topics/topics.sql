with

topic_names as (
    select distinct
        topic_key,
        topic
    from {{ ref('starwords', 'int_topic_terms') }}
),

mention_counts as (
    select
        topic_key,
        count(*) as review_count,
        count(*) filter (where sentiment = 'negative') as negative_count,
        count(*) filter (where sentiment = 'positive') as positive_count
    from {{ ref('starwords', 'int_text_topics') }}
    group by topic_key
)

select
    topic_names.topic,
    coalesce(mention_counts.review_count, 0) as review_count,
    coalesce(mention_counts.negative_count, 0) as negative_count,
    coalesce(mention_counts.positive_count, 0) as positive_count,
    mention_counts.negative_count / mention_counts.review_count as negative_share,
    effects.star_effect,
    effects.star_effect_low,
    effects.star_effect_high
from topic_names
left join mention_counts using (topic_key)
left join {{ ref('starwords', 'int_star_effects') }} as effects using (topic_key)
order by review_count desc, topic_names.topic asc
