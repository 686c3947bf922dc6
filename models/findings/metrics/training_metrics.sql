{%- set max_train_count = get_train_cap('max_reviews_per_class') -%}

with

model_texts as (
    select * from {{ ref('starwords', 'int_model_texts') }}
),

summary as (
    select
        is_carried_over,
        model = 'learned' as is_learned,
        source_name,
        review_count as source_review_count,
        auc as original_auc,
        auc_low as original_auc_low,
        rules_hash <> {{ hash_rules() }} as have_rules_changed,
        is_english not in (select is_english from {{ ref('starwords', 'int_scorer_coverage') }})
            as has_language_changed
    from {{ ref('starwords', 'model_summary') }}
),

ratings as (
    select
        stars,
        sentiment,
        least(count(*) * 4 // 5, {{ max_train_count }}) as trainable_texts,
        least(count(*) filter (where not is_held_out), {{ max_train_count }}) as trained_texts
    from {{ ref('starwords', 'int_rated_texts') }}
    left join model_texts using (text_hash)
    group by stars, sentiment
),

-- Accuracy grows about equally with each doubling of the training set, and little below 500.
train_sizes as (
    select
        cast(sum(trainable_texts) as bigint) as trainable_count,
        cast(sum(trained_texts) as bigint) as trained_count,
        trainable_count >= greatest(2 * trained_count, 500) as has_train_set_doubled
    from ratings
),

new_ratings as (
    select count(*) > 0 as has_new_ratings from ratings
    anti join {{ ref('starwords', 'rating_intercepts') }} as intercepts
        on
            ratings.sentiment = intercepts.sentiment
            and (ratings.stars is null or ratings.stars = intercepts.stars)
    where trainable_texts >= {{ get_min_sample_size() }}
),

-- Texts that were held out during training are excluded: they would mask a drop on new texts.
new_text_scores as (
    select
        review_key,
        'model' as method,
        positive_probability as score,
        sentiment = 'positive' as is_positive,
        1 as text_share
    from {{ ref('starwords', 'int_rated_texts') }}
    anti join model_texts using (text_hash)
    inner join {{ ref('starwords', 'int_predictions') }} using (review_key)
    where is_held_out and sentiment <> 'neutral'
),

new_text_accuracy as (
    select
        review_count as new_text_count,
        auc as new_text_auc,
        auc_high < least(original_auc_low, original_auc - 0.01) as has_auc_dropped
    from ({{ compare_aucs('new_text_scores', baseline="'model'") }})
    cross join summary
    where review_count >= {{ get_min_sample_size() }}
),

training as (
    select * from train_sizes
    cross join new_ratings
    left join summary on true
    left join new_text_accuracy on true
)

select training from training
