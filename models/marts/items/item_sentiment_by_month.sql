with

dated_reviews as (
    select
        text_hash,
        stars,
        item_id,
        cast(date_trunc('month', review_date) as date) as review_month
    from {{ ref('starwords', 'int_reviews') }}
    where item_id is not null and review_date is not null
)

{{ select_sentiment_and_stars('dated_reviews', ['item_id', 'review_month']) }}
