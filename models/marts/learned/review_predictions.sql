select
    review_id,
    predicted_stars,
    positive_probability,
    is_held_out,
    predicted_sentiment,
    expected_stars,
    model
from {{ ref('starwords', 'int_predictions') }}
inner join {{ ref('starwords', 'int_reviews') }} using (review_key)
