with

model_topics as (
    select term from {{ ref('starwords', 'int_ranked_topics') }}
)

{{ select_fitted_rows('model_topics') }}
