{#
    Each method's AUC, and its gain over the `baseline` method on the same reviews, with 95%
    intervals after DeLong. `scores` has review_key, is_positive, method, score and `text_share`,
    which is 1 over the number of copies of the text, since copies aren't independent.
#}
{% macro compare_aucs(scores, baseline) -%}
    with

    score_counts as (
        select
            method,
            score,
            count(*) filter (where is_positive) as positives,
            count(*) filter (where not is_positive) as negatives
        from {{ scores }}
        group by all
    ),

    -- A review's concordance is the number of reviews of the other class that it is correctly
    -- ordered against. A tie counts as 0.5.
    score_concordance as (
        select
            method,
            score,
            sum(negatives) over (partition by method order by score) - negatives / 2 as positive_concordance,
            sum(positives) over (partition by method order by score desc) - positives / 2 as negative_concordance
        from score_counts
    ),

    review_concordance as (
        select review_key, is_positive, text_share, method, if(is_positive, positive_concordance, negative_concordance) as concordance
        from {{ scores }}
        inner join score_concordance using (method, score)
    ),

    classes as (
        select
            method,
            is_positive,
            count(*) as class_size,
            round(sum(text_share)) as text_count,
            sum(concordance) as total_concordance,
            sum(concordance - baseline_concordance) as concordance_gain,
            var_samp(concordance) as concordance_variance,
            var_samp(concordance - baseline_concordance) as difference_variance
        from review_concordance
        left join (select review_key, concordance as baseline_concordance from review_concordance where method = {{ baseline }})
            using (review_key)
        group by method, is_positive
    ),

    methods as (
        select
            method,
            cast(sum(class_size) as bigint) as review_count,
            min(text_count) as minority_text_count,
            product(class_size) as pair_count,
            max(total_concordance) / pair_count as auc,
            max(concordance_gain) / pair_count as auc_gain,
            sum(concordance_variance * class_size * class_size / text_count) / pair_count ** 2 as auc_variance,
            sum(difference_variance * class_size * class_size / text_count) / pair_count ** 2 as gain_variance,
            -- The size of a binomial sample with this variance, for a Wilson interval within [0, 1].
            if(minority_text_count < 3 or auc_variance = 0, minority_text_count, auc * (1 - auc) / auc_variance) as effective_size,
            {{ compute_margin_of_error('gain_variance', 'minority_text_count') }} as gain_margin
        from classes
        group by method
        having count(*) = 2
    )

    select
        method,
        review_count,
        auc,
        round({{ compute_wilson_low('auc * effective_size', 'effective_size') }}, 8) as auc_low,
        round({{ compute_wilson_high('auc * effective_size', 'effective_size') }}, 8) as auc_high,
        auc_gain,
        round(auc_gain - gain_margin, 8) as auc_gain_low,
        round(auc_gain + gain_margin, 8) as auc_gain_high
    from methods
{%- endmacro %}
