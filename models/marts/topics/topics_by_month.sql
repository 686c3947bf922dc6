select
    topic,
    cast(date_trunc('month', review_date) as date) as month,
    count(*) as review_count,
    count(*) filter (where is_complaint) as negative_count,
    negative_count / review_count as negative_share
from {{ ref('starwords', 'int_counted_topics') }}
where is_first_copy and review_date is not null
group by all
