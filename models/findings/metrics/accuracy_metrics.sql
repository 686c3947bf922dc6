{%- set measures = [
    'auc', 'scorer_auc', 'auc_gain', 'negative_recall', 'negative_precision', 'false_alarm_share',
    'star_error', 'calibration_error', 'no_evidence_share', 'contradicted_share',
] %}

with

rated_texts as (
    select
        count(*) filter (where sentiment = 'negative') as negative_count,
        count(*) filter (where sentiment = 'positive') as positive_count,
        negative_count + positive_count as polar_count,
        least(negative_count, positive_count) < {{ get_min_sample_size() }} as are_too_few
    from {{ ref('starwords', 'int_rated_texts') }}
),

-- All null if no scorer fits the language.
recommended_scorer as (
    select
        scorer as name,
        auc,
        (polar_count + 1) / (12 * negative_count * positive_count) as null_variance,
        {{ is_best_above_chance('auc', 0.5, 'null_variance') }} as is_predictive,
        {{ is_best_above_chance('1 - auc', 0.5, 'null_variance') }} as are_ratings_reversed
    from rated_texts
    left join {{ ref('starwords', 'scorer_fit') }} on is_recommended
    left join {{ ref('starwords', 'int_scorer_aucs') }} using (scorer)
),

held_out as (
    select
        {% for measure in measures %}
            max(value) filter (where measure = '{{ measure }}') as {{ measure }},
        {% endfor %}
        {% for measure in ['auc', 'auc_gain'] %}
            max(value_low) filter (where measure = '{{ measure }}') as {{ measure }}_low,
            max(value_high) filter (where measure = '{{ measure }}') as {{ measure }}_high,
        {% endfor %}
        max(review_count) filter (where measure = 'auc') as polar_count,
        max(review_count) filter (where measure = 'negative_recall') as negative_count,
        max(review_count) filter (where measure = 'positive_recall') as positive_count
    from {{ ref('starwords', 'prediction_accuracy') }}
),

model as (
    select
        *,
        (select max(model) from {{ ref('starwords', 'rating_intercepts') }}) as name,
        auc_low > 0.5 as is_predictive,
        auc_gain > 0 as has_gain,
        auc_gain_low > 0 as has_significant_gain,
        auc_gain_high < 0 as has_significant_loss,
        least(negative_count, positive_count) < {{ get_min_sample_size() }} as is_test_set_small,
        cast(round(contradicted_share * polar_count) as bigint) as contradicted_count
    from held_out
)

select
    rated_texts,
    recommended_scorer as scorer,
    model
from rated_texts
cross join recommended_scorer
cross join model
