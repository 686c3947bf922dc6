with

reviews as (
    select
        *,
        cast(imputed_stars as decimal(18, 6)) as decimal_stars
    from {{ ref('starwords', 'int_recent_reviews') }}
    where imputed_stars is not null
),

item_effects as (
    select
        item_id,
        original_item_id,
        sum(sum(decimal_stars)) over all_periods / sum(count(*)) over all_periods as mean_stars,
        (sum(decimal_stars) - count(*) * mean_stars) / (count(*) + {{ get_item_prior_weight() }})
            as item_effect
    from reviews
    group by item_id, original_item_id
    window all_periods as (partition by item_id)
),

-- A review's stars minus its item's mean, so that a new low-rated item isn't reported as a
-- decline of all items.
residuals as (
    select
        reviews.item_id,
        reviews.period,
        reviews.decimal_stars,
        reviews.decimal_stars - item_effects.mean_stars - item_effects.item_effect as residual
    from reviews
    inner join item_effects
        on
            reviews.item_id is not distinct from item_effects.item_id
            and reviews.original_item_id is not distinct from item_effects.original_item_id
),

periods as (
    select
        item_id,
        period,
        count(*) as review_count,
        {% for power in [1, 2, 3] %}
            sum(cast(pow(residual, {{ power }}) as decimal(18, 6))) as sum_{{ power }},
        {% endfor %}
        sum(decimal_stars) as star_sum
    from residuals
    group by item_id, period
),

splits as (
    select
        item_id,
        period as since,
        sum(review_count) over all_periods as total_count,
        sum(review_count) over later_periods as after_count,
        total_count - after_count as before_count,
        sum(star_sum) over later_periods / after_count as after,
        (sum(star_sum) over all_periods - sum(star_sum) over later_periods) / before_count
            as before,
        sum(sum_1) over all_periods / total_count as mean_residual,
        (sum(sum_1) over later_periods / after_count - mean_residual) * total_count / before_count
            as mean_shift,
        greatest(sum(sum_2) over all_periods / total_count - mean_residual * mean_residual, 0.01)
            as variance,
        sum(sum_3) over all_periods / total_count - 3 * mean_residual * variance
        - pow(mean_residual, 3) as third_moment
    from periods
    window
        all_periods as (partition by item_id),
        later_periods as (partition by item_id order by period desc nulls last)
    qualify least(before_count, after_count) >= 5
)

-- The smaller group is tested against all periods, under random assignment of the reviews.
select
    item_id,
    since,
    before_count,
    after_count,
    before,
    after,
    mean_shift * (after - before) > 0 and least(abs(mean_shift), abs(after - before)) >= 0.1
        as has_large_effect,
    {{ compute_skewed_p_value(
        'mean_shift * if(after_count < before_count, before_count, -after_count)'
        ~ ' / total_count / sqrt(variance)',
        'third_moment / pow(variance, 1.5) * abs(before_count - after_count) / total_count',
        '(total_count - 1) * least(before_count, after_count)'
        ~ ' / greatest(before_count, after_count)',
    ) }} as p_value
from splits
