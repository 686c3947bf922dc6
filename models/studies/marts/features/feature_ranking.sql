with

ranking as (
    select
        feature,
        rank,
        is_selected,
        cv_accuracy
    from {{ ref('starwords', 'int_feature_ranking') }}
)

{{ select_fitted_rows('ranking') }}
