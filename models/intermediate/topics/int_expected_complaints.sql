with

reviews as (
    select * from {{ ref('starwords', 'int_recent_reviews') }}
    where is_sampled and item_id is null
),

item_periods as (
    select
        original_item_id,
        period,
        count(*) as review_count,
        count(*)
        / (sum(count(*)) over (partition by original_item_id) + {{ get_item_prior_weight() }})
            as weight
    from reviews
    group by original_item_id, period
),

item_complaints as (
    select
        original_item_id,
        topic_key,
        count(*) as complaint_count
    from reviews
    inner join {{ ref('starwords', 'int_text_topics') }} as text_topics using (text_hash)
    where text_topics.sentiment = 'negative'
    group by original_item_id, topic_key
),

periods as (
    select
        period,
        sum(weight) as weight
    from item_periods
    group by period
),

overall_rates as (
    select
        topic_key,
        sum(complaint_count) / (select count(*) from reviews) as rate
    from item_complaints
    group by topic_key
),

-- An item's rate combines its complaints with a prior of pseudo-reviews at the overall rate.
expected_components as (
    select
        topic_key,
        period,
        weight * complaint_count as expected_count
    from item_periods
    inner join item_complaints
        on item_periods.original_item_id is not distinct from item_complaints.original_item_id
    union all
    select
        topic_key,
        period,
        weight * {{ get_item_prior_weight() }} * rate as expected_count
    from periods
    cross join overall_rates
)

select
    topic_key,
    period,
    round(sum(expected_count), 4) as expected_count
from expected_components
group by topic_key, period
