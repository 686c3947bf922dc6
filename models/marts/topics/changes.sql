with

splits as (
    select
        *,
        'stars' as measure
    from {{ ref('starwords', 'int_star_splits') }}
    union all by name
    select
        *,
        'complaint_share' as measure
    from {{ ref('starwords', 'int_complaint_splits') }}
),

min_p_value_splits as (
    select
        *,
        count(*) over series as test_count
    from splits
    window series as (partition by measure, item_id, topic_key)
    qualify row_number() over (series order by p_value asc, since desc) = 1
),

-- Bonferroni's correction for testing several dates in each series.
corrected_splits as (
    select * replace (least(p_value * test_count, 1) as p_value) from min_p_value_splits
),

topics as (
    select distinct
        topic_key,
        topic
    from {{ ref('starwords', 'int_topic_terms') }}
)

select
    item_id,
    topic,
    measure,
    round(before, 4) as before,
    round(after, 4) as after,
    since,
    cast(before_count as bigint) as before_count,
    cast(after_count as bigint) as after_count,
    (after < before) = (measure = 'stars') as is_worse,
    round(after_count * abs(after - before) / if(measure = 'stars', 4, 1), 2) as size
from ({{ add_q_values('corrected_splits', ['measure', 'item_id is null']) }})
left join topics using (topic_key)
where q_value <= 0.05 and has_large_effect
