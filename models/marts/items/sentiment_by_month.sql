with

dated_reviews as (
    select
        text_hash,
        stars,
        cast(date_trunc('month', review_date) as date) as review_month
    from {{ ref('starwords', 'int_reviews') }}
    where review_date is not null
)

{{ select_sentiment_and_stars('dated_reviews', ['review_month']) }}
