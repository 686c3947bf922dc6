with

test_reviews as (
    select
        task,
        review_key,
        class,
        word_count
    from {{ ref('starwords', 'int_task_reviews') }}
    inner join {{ ref('starwords', 'int_rated_texts') }} using (review_key)
    where is_held_out
),

polarity_reviews as (
    select * from test_reviews
    where task = 'polarity'
),

length_quantiles as (
    {{ select_length_quantiles('polarity_reviews') }}
)

select
    test_reviews.*,
    length_quantiles.length_quantile
from test_reviews
left join length_quantiles
    on test_reviews.task = 'polarity' and test_reviews.word_count = length_quantiles.word_count
