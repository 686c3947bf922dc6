select
    stars,
    sentiment,
    count(*) as review_count
from {{ ref('starwords', 'int_reviews') }}
group by stars, sentiment
