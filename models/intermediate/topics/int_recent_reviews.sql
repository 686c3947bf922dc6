with

dated_reviews as (
    select * from {{ ref('starwords', 'int_counted_reviews') }}
    where review_date is not null
),

review_dates as (
    select distinct review_date from dated_reviews
),

granularity as (
    select
        case
            when count(distinct date_trunc('month', review_date)) >= 6 then 'month'
            when count(distinct date_trunc('week', review_date)) >= 6 then 'week'
            else 'day'
        end as period_unit
    from review_dates
),

-- The window is the last 24 non-empty periods, so that one outlier date can't shift it.
periods as (
    select
        review_date,
        cast(date_trunc(period_unit, review_date) as date) as period_start,
        if(dense_rank() over (order by period_start desc) <= 24, period_start, null) as period
    from review_dates
    cross join granularity
),

reviews as (
    select
        dated_reviews.*,
        dated_reviews.item_id as original_item_id,
        periods.period
    from dated_reviews
    inner join periods using (review_date)
)

select * from reviews  -- noqa: AM04
where item_id is not null
union all by name
select * replace (null as item_id) from reviews
where is_first_copy
