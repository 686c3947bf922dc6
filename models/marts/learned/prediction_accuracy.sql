with

-- A source model may have been trained on labels without stars.
model as (
    select count(stars) > 0 as has_stars from {{ ref('starwords', 'int_rating_weights') }}
),

held_out_reviews as (
    select
        *,
        1 / count(*) over (partition by text_hash) as text_share,
        coalesce(predicted_sentiment = sentiment, false) as is_correct,
        positive_probability - if(sentiment = 'positive', 1, 0) as probability_error,
        least(floor(10 * positive_probability), 9) as probability_decile
    from {{ ref('starwords', 'int_predictions') }}
    inner join {{ ref('starwords', 'int_reviews') }} using (review_key)
    where is_held_out and sentiment is not null
),

-- Each measure is the mean of the non-null values of one of these columns.
review_values as (
    select
        text_hash,
        is_correct as accuracy,
        if(has_stars, coalesce(predicted_stars, 0) = stars, null) as star_accuracy,
        {% for class in ['negative', 'neutral', 'positive'] %}
            if(sentiment = '{{ class }}', is_correct, null) as {{ class }}_recall,
            if(predicted_sentiment = '{{ class }}', is_correct, null) as {{ class }}_precision,
        {% endfor %}
        if(sentiment = 'positive', coalesce(predicted_sentiment = 'negative', false), null)
            as false_alarm_share,
        if(sentiment <> 'neutral', coalesce({{ is_contradicted() }}, false), null)
            as contradicted_share,
        predicted_sentiment is null as no_evidence_share,
        abs(predicted_stars - stars) as star_error,
        abs(expected_stars - stars) as expected_star_error,
        probability_error as positive_share_error,
        probability_error * sign(sum(probability_error) over (partition by probability_decile))
            as calibration_error
    from held_out_reviews
    cross join model
),

measures as (
    select
        measure,
        not ends_with(measure, '_error') as is_share,
        count(*) as review_count,
        count(distinct text_hash) as text_count,
        avg(review_value) as value,
        {{ compute_margin_of_error('var_samp(review_value) / text_count', 'text_count') }} as margin
    from review_values
    unpivot (review_value for measure in (columns(* exclude (text_hash))))
    group by measure
),

method_scores as (
    select
        review_key,
        'model' as method,
        positive_probability as score
    from held_out_reviews
    union all
    select
        review_key,
        'scorer' as method,
        score
    from {{ ref('starwords', 'int_review_scores') }}
    inner join {{ ref('starwords', 'scorer_fit') }} using (scorer)
    where is_recommended
),

polar_scores as (
    select
        method_scores.*,
        text_share,
        sentiment = 'positive' as is_positive
    from held_out_reviews
    inner join method_scores using (review_key)
    where sentiment <> 'neutral'
),

aucs as (
    {{ compare_aucs('polar_scores', baseline="'scorer'") }}
),

all_measures as (
    select
        measure,
        value,
        if(is_share, {{ compute_wilson_low('value * text_count', 'text_count') }}, value - margin)
            as value_low,
        if(is_share, {{ compute_wilson_high('value * text_count', 'text_count') }}, value + margin)
            as value_high,
        review_count
    from measures
    union all
    select
        if(method = 'model', 'auc', 'scorer_auc') as measure,
        auc,
        auc_low,
        auc_high,
        review_count
    from aucs
    union all
    select
        'auc_gain' as measure,
        auc_gain,
        -- If both methods rank every pair identically, the variance is 0 and there is no interval.
        nullif(auc_gain_low, auc_gain_high) as value_low,
        nullif(auc_gain_high, auc_gain_low) as value_high,
        review_count
    from aucs
    where method = 'model' and auc_gain is not null
)

select
    measure,
    round(value, 8) as value,
    round(value_low, 8) as value_low,
    round(value_high, 8) as value_high,
    review_count
from all_measures
order by measure
