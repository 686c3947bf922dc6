select
    reviews.review_key,
    reviews.review_id,
    scores.* exclude (text_hash)  -- noqa: AM04
from {{ ref('starwords', 'int_text_scores') }} as scores
inner join {{ ref('starwords', 'int_reviews') }} as reviews using (text_hash)
