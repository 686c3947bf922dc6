with

fits as (
    select * from {{ ref('starwords', 'int_cell_fits') }}
),

-- No step trained on the reviews that the last step holds out. Where the first and last steps'
-- models disagree on one of them, exactly one is correct.
prediction_changes as (
    select
        counts.*,
        cast({{ predicts_positive('last_fits', 'counts.score') }} as integer)
        - cast({{ predicts_positive('first_fits', 'counts.score') }} as integer) as change
    from {{ ref('starwords', 'int_cell_counts') }} as counts
    inner join fits as last_fits using (design, scorer, repeat_number, length_quantile, volume_step)
    inner join fits as first_fits using (design, scorer, repeat_number, length_quantile)
    where
        counts.is_held_out
        and counts.volume_step = {{ var('volume_steps') }}
        and first_fits.volume_step = 1
),

repeat_gains as (
    select
        design,
        scorer,
        length_quantile,
        repeat_number,
        sum(positives + negatives) as test_reviews,
        sum(change * (positives - negatives)) / test_reviews as gain,
        sum(abs(change) * (positives + negatives)) / test_reviews as changed_share
    from prediction_changes
    group by design, scorer, length_quantile, repeat_number
),

score_changes as (
    select
        design,
        scorer,
        length_quantile,
        score,
        sum(positives + negatives) as test_count,
        sum(change * (positives + negatives)) / test_count as mean_change
    from prediction_changes
    group by design, scorer, length_quantile, score
),

-- The variance component that is common to all repeats, which averaging doesn't reduce.
shared_variances as (
    select
        design,
        scorer,
        length_quantile,
        sum(test_count * mean_change * mean_change) / sum(test_count) as shared_variance
    from score_changes
    group by design, scorer, length_quantile
)

select
    design,
    scorer,
    length_quantile,
    count(*) as repeat_count,
    round(avg(gain), 10) as gain,
    round(sqrt(
        {{ compute_repeat_variance('gain', 'avg(changed_share)', 'shared_variance') }}
    ), 10) as standard_error
from repeat_gains
inner join shared_variances using (design, scorer, length_quantile)
inner join {{ ref('starwords', 'int_length_groups') }} using (design, length_quantile)
group by design, scorer, length_quantile, test_reviews, pool_size, shared_variance
