with

model as (
    select
        model,
        cast(sum(train_reviews) as bigint) as train_reviews
    from {{ ref('starwords', 'int_rating_weights') }}
    group by model
),

corpus_language as (
    select bool_or(is_english) as is_english from {{ ref('starwords', 'int_scorer_coverage') }}
),

summary as (
    select
        model,
        source_name,
        corpus.review_count,
        train_reviews,
        is_english,
        value as auc,
        value_low as auc_low,
        value_high as auc_high,
        {{ hash_rules() }} as rules_hash,
        false as is_carried_over
    from model
    cross join corpus_language
    cross join {{ ref('starwords', 'int_corpus_measures') }} as corpus
    left join {{ ref('starwords', 'prediction_accuracy') }} on measure = 'auc'
)

{{ select_fitted_rows('summary') }}
