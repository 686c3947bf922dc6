with

model_texts as (
    -- Texts that the class cap excluded aren't held out: they over-represent frequent ratings.
    select
        text_hash,
        is_held_out
    from {{ ref('starwords', 'int_split_reviews') }}
    where 'learned' in (select model from {{ ref('starwords', 'int_rating_weights') }})
)

{{ select_fitted_rows('model_texts') }}
