with

model as (
    select distinct model from {{ ref('starwords', 'int_rating_weights') }}
),

training_texts as (
    select text_hash from {{ ref('starwords', 'int_model_texts') }}
    where not is_held_out
    union all
    select text_hash from {{ ref('starwords', 'stg_pretrained_texts') }}
)

select
    reviews.review_key,
    predictions.* exclude (text_hash),  -- noqa: AM04
    text_hash not in (select text_hash from training_texts) as is_held_out,
    model.model
from {{ ref('starwords', 'int_text_predictions') }} as predictions
inner join {{ ref('starwords', 'int_reviews') }} as reviews using (text_hash)
cross join model
