with

dated_reviews as (
    select
        item_id,
        is_first_copy,
        date_trunc('month', review_date) as month,
        cast(imputed_stars as decimal(9, 6)) as stars
    from {{ ref('starwords', 'int_counted_reviews') }}
    where review_date is not null and imputed_stars is not null
),

series_reviews as (
    select * from dated_reviews  -- noqa: AM04
    where item_id is not null
    union all by name
    select * replace (null as item_id) from dated_reviews
    where is_first_copy
),

monthly_sums as (
    select
        item_id,
        month,
        count(*) as review_count,
        sum(stars) as star_sum,
        sum(stars * stars) as square_sum
    from series_reviews
    group by item_id, month
),

periods as (
    select
        item_id,
        period_unit,
        period_start,
        sum(review_count) as review_count,
        sum(star_sum) as star_sum,
        sum(square_sum) as square_sum
    from ({{ assign_periods('monthly_sums', min_reviews=20, series='item_id') }})
    group by item_id, period_unit, period_start
),

-- A few identical ratings would give too narrow an interval, so the variance is pooled.
period_means as (
    select
        *,
        star_sum / review_count as mean_stars,
        sum(review_count) over series as total_count,
        (sum(square_sum) over series - pow(sum(star_sum) over series, 2) / total_count)
        / (total_count - 1) as variance,
        {{ compute_margin_of_error('greatest(variance, 0.25) / review_count', 'total_count') }}
            as margin
    from periods
    window series as (partition by item_id)
)

select
    item_id,
    period_start,
    period_unit,
    cast(review_count as bigint) as review_count,
    round(mean_stars, 4) as mean_stars,
    if(review_count < 3, null, round(greatest(mean_stars - margin, 1), 4)) as stars_low,
    if(review_count < 3, null, round(least(mean_stars + margin, 5), 4)) as stars_high
from period_means
