with

reviews as (
    select * from {{ ref('starwords', 'stg_reviews') }}
),

word_counts as (
    select * from {{ ref('starwords', 'int_reviews') }}
)

select
    reviews.review_id,
    reviews.item_id,
    reviews.review_date,
    reviews.rating,
    reviews.stars,
    reviews.sentiment,
    reviews.text,
    word_counts.word_count
from reviews
inner join word_counts using (review_key)
