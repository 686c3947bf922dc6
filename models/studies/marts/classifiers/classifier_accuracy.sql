with

accuracies as (
    select
        task,
        model,
        family,
        cast(train_reviews as bigint) as train_reviews,
        cast(test_reviews as bigint) as test_reviews,
        correct_reviews / test_reviews as accuracy,
        {{ compute_wilson_low('correct_reviews', 'test_reviews') }} as accuracy_low,
        {{ compute_wilson_high('correct_reviews', 'test_reviews') }} as accuracy_high,
        train_accuracy,
        round(fit_seconds, 3) as fit_seconds,
        false as is_carried_over
    from {{ ref('starwords', 'int_trial_accuracy') }}
    where purpose <> 'curve'
)

{{ select_fitted_rows('accuracies') }}
