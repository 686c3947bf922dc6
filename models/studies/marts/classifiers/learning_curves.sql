with

size_accuracy as (
    select
        model,
        family,
        train_reviews,
        count(*) as draws,
        cast(test_reviews as bigint) as test_reviews,
        sum(correct_reviews) / draws as mean_correct,
        mean_correct / test_reviews as accuracy,
        coalesce(var_samp(correct_reviews / test_reviews), 0) / draws as draw_variance
    from {{ ref('starwords', 'int_trial_accuracy') }}
    where task = 'polarity' and purpose in ('comparison', 'curve')
    group by model, family, train_reviews, test_reviews
),

-- The test set and the training samples are independent, so their margins add in quadrature.
margins as (
    select
        *,
        accuracy - {{ compute_wilson_low('mean_correct', 'test_reviews') }} as low_margin,
        {{ compute_wilson_high('mean_correct', 'test_reviews') }} - accuracy as high_margin,
        {{ get_critical_z() }} ** 2 * draw_variance as draw_margin_squared
    from size_accuracy
),

curve_points as (
    select
        model,
        family,
        train_reviews,
        draws,
        test_reviews,
        accuracy,
        round(greatest(0, accuracy - sqrt(low_margin ** 2 + draw_margin_squared)), 6)
            as accuracy_low,
        round(least(1, accuracy + sqrt(high_margin ** 2 + draw_margin_squared)), 6)
            as accuracy_high,
        false as is_carried_over
    from margins
)

{{ select_fitted_rows('curve_points') }}
