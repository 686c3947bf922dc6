{%- set cell_columns = 'design, scorer, repeat_number, length_quantile, volume_step' -%}

with

fits as (
    select * from {{ ref('starwords', 'int_cell_fits') }}
),

cell_scores as (
    select
        counts.*,
        positives + negatives as review_count,
        if({{ predicts_positive('fits', 'score') }}, positives, negatives) as correct_count
    from {{ ref('starwords', 'int_cell_counts') }} as counts
    inner join fits using ({{ cell_columns }})
),

cell_totals as (
    select
        {{ cell_columns }},
        sum(positives) / sum(review_count) as positive_share,
        sum(review_count) filter (where not is_held_out) as train_reviews,
        sum(correct_count) filter (where not is_held_out) as train_correct,
        sum(review_count) filter (where is_held_out) as test_reviews,
        sum(correct_count) filter (where is_held_out) as test_correct
    from cell_scores
    group by all
),

corpus_scores as (
    select
        scorer,
        score,
        count(*) filter (where is_positive) as positives,
        count(*) filter (where not is_positive) as negatives
    from {{ ref('starwords', 'int_balanced_reviews') }}
    inner join {{ ref('starwords', 'int_review_scores') }} using (review_key)
    group by all
),

corpus_totals as (
    select
        {{ cell_columns }},
        sum(positives + negatives) as corpus_reviews,
        sum(if({{ predicts_positive('fits', 'score') }}, positives, negatives)) as corpus_correct
    from fits
    inner join corpus_scores using (scorer)
    group by all
)

select
    {{ cell_columns }},
    cast(train_reviews as bigint) as train_reviews,
    cast(test_reviews as bigint) as test_reviews,
    positive_share,
    test_correct / test_reviews as accuracy,
    (corpus_correct - train_correct) / (corpus_reviews - train_reviews) as corpus_accuracy,
    if(has_estimate, intercept, null) as intercept,
    if(has_estimate, slope, null) as slope
from cell_totals
inner join corpus_totals using ({{ cell_columns }})
inner join fits using ({{ cell_columns }})
