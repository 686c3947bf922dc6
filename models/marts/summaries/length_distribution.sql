with

length_counts as (
    select
        sentiment,
        word_count,
        count(*) as review_count
    from {{ ref('starwords', 'int_reviews') }}
    group by sentiment, word_count
),

lengths_by_group as (
    select
        sentiment as review_group,
        word_count,
        review_count
    from length_counts
    where sentiment is not null
    union all
    select
        'all reviews' as review_group,
        word_count,
        cast(sum(review_count) as bigint) as review_count
    from length_counts
    group by word_count
)

select
    review_group,
    word_count,
    review_count,
    sum(review_count) over (partition by review_group order by word_count)
    / sum(review_count) over (partition by review_group) as cumulative_share
from lengths_by_group
