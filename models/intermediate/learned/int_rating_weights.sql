with

learned_weights as (
    select
        max(weights) filter (where part = 'intercept') as intercepts,
        max(weights) filter (where part = 'rules_score') as rules_weights
    from {{ ref('starwords', 'int_learned_weights') }}
),

learned_ratings as (
    select
        'learned' as model,
        label,
        max(stars) as stars,
        sentiment,
        count(*) as train_reviews,
        class_share,
        round(intercepts[label], 8) as intercept,
        round(rules_weights[label], 8) as rules_weight
    from {{ ref('starwords', 'int_training_reviews') }}
    cross join learned_weights
    group by all
),

english_scorers as (
    select scorer from {{ ref('starwords', 'int_scorer_coverage') }}
    where is_english
),

ratings as (
    select * from learned_ratings
    union all by name
    select
        label,
        train_reviews,
        class_share,
        intercept,
        slope,
        slope * rules_score_weight as rules_weight,
        'pretrained' as model,
        label as stars,
        {{ classify_sentiment('label - 3') }} as sentiment
    from {{ ref('starwords', 'pretrained_ratings') }}
    where not exists (select 1 from learned_ratings) and exists (select 1 from english_scorers)
),

class_shares as (
    select
        sum(class_share order by label) filter (where sentiment = 'positive') as positive_share,
        sum(class_share order by label) filter (where sentiment = 'negative') as negative_share
    from ratings
),

rating_weights as (
    select
        ratings.*,
        -- label_weight raises the ratio of negative to positive reviews to at least 1:3.
        if(sentiment = 'negative', greatest(1, positive_share / negative_share / 3), 1)
            as label_weight
    from ratings
    cross join class_shares
)

{{ select_fitted_rows('rating_weights') }}
