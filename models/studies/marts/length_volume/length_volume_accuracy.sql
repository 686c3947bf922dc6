with

cells as (
    select
        design,
        scorer,
        length_quantile,
        min_words,
        max_words,
        volume_step,
        train_reviews + test_reviews as review_count,
        test_reviews,
        round(avg(positive_share), 10) as positive_share,
        round(avg(accuracy), 10) as mean_accuracy,
        round(avg(corpus_accuracy), 10) as corpus_accuracy,
        median(intercept) as intercept,
        median(slope) as slope,
        -- The lower bound keeps effective_reviews finite where accuracy is 0 or 1.
        greatest(mean_accuracy * (1 - mean_accuracy), 1e-9) as review_variance,
        round(
            review_variance
            / {{ compute_repeat_variance('accuracy', 'review_variance', 'review_variance') }},
            3
        ) as effective_reviews
    from {{ ref('starwords', 'length_volume_repeats') }}
    inner join {{ ref('starwords', 'int_length_groups') }} using (design, length_quantile)
    group by
        design, scorer, length_quantile, min_words, max_words, volume_step,
        train_reviews, test_reviews, pool_size
)

select
    design,
    scorer,
    length_quantile,
    min_words,
    max_words,
    volume_step,
    review_count,
    test_reviews,
    effective_reviews,
    positive_share,
    mean_accuracy as accuracy,
    {{ compute_wilson_low('accuracy * effective_reviews', 'effective_reviews') }} as accuracy_low,
    {{ compute_wilson_high('accuracy * effective_reviews', 'effective_reviews') }} as accuracy_high,
    corpus_accuracy,
    intercept,
    slope
from cells
