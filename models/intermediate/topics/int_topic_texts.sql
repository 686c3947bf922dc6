select
    tokens.text_hash,
    tokens.row_id,
    tokens.normalized_text,
    reviews.review_key
from {{ ref('starwords', 'int_text_tokens') }} as tokens
inner join {{ ref('starwords', 'int_counted_reviews') }} as reviews using (text_hash)
where reviews.is_first_copy and reviews.is_sampled
