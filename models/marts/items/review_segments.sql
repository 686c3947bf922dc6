select
    reviews.review_id,
    segments.segment,
    segments.value
from {{ ref('starwords', 'stg_review_segments') }} as segments
inner join {{ ref('starwords', 'int_reviews') }} as reviews using (review_key)
