with

length_groups as (
    select
        length_quantile,
        min(word_count) as min_words,
        max(word_count) as max_words,
        count(*) as review_count,
        count_if(class = 'positive') / count(*) as positive_share
    from {{ ref('starwords', 'int_test_reviews') }}
    where task = 'polarity'
    group by length_quantile
),

correct_counts as (
    select
        model,
        family,
        length_quantile,
        sum(if(actual = predicted, review_count, 0)) as correct_reviews
    from {{ ref('starwords', 'int_trial_confusion') }}
    inner join {{ ref('starwords', 'int_trial_accuracy') }} using (trial_id, task, model)
    where task = 'polarity' and purpose = 'comparison'
    group by all
),

accuracies as (
    select
        model,
        family,
        length_quantile,
        min_words,
        max_words,
        review_count,
        positive_share,
        correct_reviews / review_count as accuracy,
        {{ compute_wilson_low('correct_reviews', 'review_count') }} as accuracy_low,
        {{ compute_wilson_high('correct_reviews', 'review_count') }} as accuracy_high,
        false as is_carried_over
    from correct_counts
    inner join length_groups using (length_quantile)
)

{{ select_fitted_rows('accuracies') }}
