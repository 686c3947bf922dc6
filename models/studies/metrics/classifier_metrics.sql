with

scorers as (
    select * from {{ ref('starwords', 'scorer_fit') }}
),

accuracies as (
    select * from {{ ref('starwords', 'classifier_accuracy') }}
),

pairs as (
    select * from {{ ref('starwords', 'classifier_pairs') }}
),

-- The counted features come from Bing, so they apply only where Bing fits the language.
top_models as (
    select
        *,
        lead(model) over by_accuracy as runner_up
    from accuracies
    where
        if(family = 'features', 'bing', model)
        not in (
            select scorer from scorers
            where not fits_language
        )
    window by_accuracy as (partition by task order by accuracy desc, model asc)
    qualify row_number() over by_accuracy = 1
),

best_models as (
    select
        top_models.*,
        is_clearly_ahead,
        1 / class_count as null_accuracy,
        null_accuracy * (1 - null_accuracy) / top_models.test_reviews as null_variance,
        {{ is_best_above_chance('accuracy', 'null_accuracy', 'null_variance') }} as is_predictive
    from top_models
    inner join pairs using (task, model, train_reviews)
    inner join {{ ref('starwords', 'int_task_classes') }} using (task)
    where rival = runner_up and label = 1
),

features as (
    select
        {% for name in ['count_rule', 'decision_tree', 'decision_tree_selected', 'random_forest'] %}
            max(accuracy) filter (where model = '{{ name }}') as {{ name }}_accuracy,
        {% endfor %}
        max(train_accuracy) filter (where model = 'random_forest') as forest_train_accuracy,
        array(
            select model from pairs
            where rival = 'count_rule' and is_clearly_ahead
            order by model
        )
            as models_better_than_rule,
        array(
            select feature from {{ ref('starwords', 'feature_ranking') }}
            where is_selected
            order by rank
        ) as selected_names
    from accuracies
),

scorer_curve as (
    select
        *,
        first(accuracy) over (order by train_reviews desc) as final_accuracy
    from {{ ref('starwords', 'learning_curves') }}
    where model = (
        select scorer from scorers
        where is_recommended
    )
),

-- A condition counts at a training size only if it also holds at every larger size.
curve_points as (
    select
        pairs.*,
        scorer_curve.accuracy as scorer_accuracy,
        learned_curve.accuracy as learned_accuracy,
        bool_and(scorer_curve.accuracy >= final_accuracy - 0.01) over larger_sizes as has_converged,
        bool_and(is_clearly_ahead) over larger_sizes as has_significant_gain
    from scorer_curve
    inner join {{ ref('starwords', 'learning_curves') }} as learned_curve using (train_reviews)
    inner join pairs using (train_reviews)
    where
        learned_curve.model = 'learned'
        and (pairs.task, pairs.model, pairs.rival) = ('polarity', 'learned', scorer_curve.model)
    window larger_sizes as (order by scorer_curve.train_reviews desc)
),

curve as (
    select
        *,
        p_value < 0.05 and only_rival_right > only_model_right as has_significant_loss,
        nullif(min(train_reviews) filter (where has_converged) over (), train_reviews)
            as plateau_size,
        min(train_reviews) filter (where has_significant_gain) over () as significant_gain_size
    from curve_points
    order by train_reviews desc
    limit 1
)

select
    (
        select best_models from best_models
        where task = 'polarity'
    ) as polarity_classifier,
    (
        select best_models from best_models
        where task = 'stars_all'
    ) as stars_classifier,
    (select features from features) as features,
    (select curve from curve) as curve
