with

disagreements as (
    select
        *,
        if(sentiment = 'positive', 1 - positive_probability, positive_probability) as disagreement
    from {{ ref('starwords', 'int_predictions') }}
    inner join {{ ref('starwords', 'int_reviews') }} using (review_key)
    where is_held_out and ({{ is_contradicted() }})
    order by disagreement desc, review_id asc
    limit 1000
)

select
    row_number() over (order by disagreement desc, disagreements.review_id asc)
        as disagreement_rank,
    disagreements.review_id,
    disagreements.item_id,
    disagreements.stars,
    disagreements.sentiment,
    predicted_stars,
    positive_probability,
    disagreement,
    text,
    left({{ mask_contacts('text') }}, 400) || if(length(text) > 400, '…', '') as excerpt
from disagreements
inner join {{ ref('starwords', 'stg_reviews') }} using (review_key)
