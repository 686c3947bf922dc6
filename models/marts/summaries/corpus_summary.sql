select
    count(*) as review_count,
    count(sentiment) as rated_count,
    count(distinct item_id) as item_count,
    cast(sum(word_count) as bigint) as word_count,
    cast(median(word_count) as double) as median_words,
    min(review_date) as first_date,
    max(review_date) as last_date
from {{ ref('starwords', 'int_reviews') }}
