with

months as (
    select
        date_trunc('month', review_date) as month,
        count(*) as review_count
    from {{ ref('starwords', 'int_counted_reviews') }}
    where is_first_copy and is_sampled and review_date is not null
    group by all
),

topics as (
    select topic from {{ ref('starwords', 'topics') }}
    where review_count > 0
),

periods as (
    select
        topic,
        months.period_start,
        months.period_unit,
        cast(sum(months.review_count) as bigint) as review_count,
        cast(coalesce(sum(mentions.negative_count), 0) as bigint) as negative_count
    from ({{ assign_periods('months', min_reviews=250) }}) as months
    cross join topics
    left join {{ ref('starwords', 'topics_by_month') }} as mentions using (topic, month)
    group by all
)

select
    *,
    negative_count / review_count as complaint_share,
    {{ compute_wilson_low('negative_count', 'review_count') }} as share_low,
    {{ compute_wilson_high('negative_count', 'review_count') }} as share_high
from periods
