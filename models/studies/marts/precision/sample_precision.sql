with

draw_statistics as (
    select
        scorer,
        sample_words,
        count(mean_score) as draw_count,
        round(avg(mean_score), 10) as mean_of_means,
        round(stddev_samp(mean_score), 10) as sd_of_mean,
        quantile_cont(mean_score, 0.025) as draw_low,
        quantile_cont(mean_score, 0.975) as draw_high
    from {{ ref('starwords', 'sample_draws') }}
    group by scorer, sample_words
),

-- A draw's number of valued words, K, is binomial, and its mean has variance value_sd² / K.
-- The sum is the exact mean of 1 / K over the draws that have a valued word.
theoretical_moments as (
    select
        draw_statistics.*,
        value_sd,
        valued_share,
        pow(1 - valued_share, sample_words) as empty_probability,
        list_sum(list_transform(
            range(1, sample_words + 1),
            lambda j: (pow(1 - valued_share, sample_words - j) - empty_probability) / j
        )) / (1 - empty_probability) as mean_inverse_count
    from draw_statistics
    inner join {{ ref('starwords', 'int_word_pool') }} using (scorer)
)

select
    scorer,
    sample_words,
    draw_count,
    mean_of_means as mean_score,
    draw_low,
    draw_high,
    sd_of_mean,
    value_sd * sqrt(mean_inverse_count) as expected_sd,
    value_sd / sqrt(sample_words * valued_share) as limit_sd
from theoretical_moments
