with

mention_counts as (
    select
        item_id,
        topic,
        count(*) as review_count,
        count(*) filter (where is_complaint) as negative_count
    from {{ ref('starwords', 'int_counted_topics') }}
    where item_id is not null
    group by item_id, topic
),

contingency_counts as (
    select
        *,
        sum(review_count) over (partition by topic) - review_count as other_count,
        sum(negative_count) over (partition by topic) - negative_count as other_negative_count
    from mention_counts
),

tested_topics as (
    select
        *,
        negative_count / review_count as negative_share,
        other_negative_count / nullif(other_count, 0) as other_negative_share,
        case
            when least(review_count, other_count) >= 5 then {{ compute_g_test_p_value(
                'negative_count', 'review_count', 'other_negative_count', 'other_count'
            ) }}
        end as p_value
    from contingency_counts
)

select
    item_id,
    topic,
    review_count,
    negative_count,
    negative_share,
    other_negative_share,
    case
        when q_value <= 0.05 and negative_share < other_negative_share then 'above'
        when q_value <= 0.05 then 'below'
        else 'typical'
    end as standing
from ({{ add_q_values('tested_topics') }})
