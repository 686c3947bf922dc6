select
    reviews.review_key,
    reviews.review_id,
    reviews.item_id,
    reviews.review_date,
    reviews.stars,
    reviews.sentiment,
    reviews.text_hash,
    tokens.word_count
from {{ ref('starwords', 'stg_reviews') }} as reviews
inner join {{ ref('starwords', 'int_text_tokens') }} as tokens using (text_hash)
