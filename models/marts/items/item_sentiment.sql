with

item_reviews as (
    select
        text_hash,
        item_id,
        stars
    from {{ ref('starwords', 'int_reviews') }}
    where item_id is not null
)

{{ select_sentiment_and_stars('item_reviews', ['item_id']) }}
