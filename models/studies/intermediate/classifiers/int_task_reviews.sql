with

review_classes as (
    select
        *,
        unnest([sentiment, cast(stars as string)]) as class
    from {{ ref('starwords', 'int_split_reviews') }}
),

ranked_reviews as (
    select
        review_key,
        text_hash,
        class,
        is_known,
        is_held_out,
        row_number() over (
            partition by class, is_held_out order by sample_order, text_hash
        ) as class_rank
    from review_classes
    where class is not null
),

class_sizes as (
    select
        class,
        count_if(not is_held_out) as train_reviews,
        count_if(is_held_out) as test_reviews
    from ranked_reviews
    group by class
),

-- A task runs only if each of its classes has at least 10 training and 2 test reviews.
task_sizes as (
    select
        task,
        least(min(train_reviews), {{ get_train_cap('max_reviews_per_class') }}) as train_per_class,
        least(min(test_reviews), {{ var('max_reviews_per_class') }} // 5) as test_per_class
    from {{ ref('starwords', 'int_task_classes') }}
    inner join class_sizes using (class)
    group by task, class_count
    having count(*) = class_count and train_per_class >= 10 and test_per_class >= 2
)

select
    task,
    review_key,
    text_hash,
    class,
    label,
    is_known,
    is_held_out,
    class_rank
from task_sizes
inner join {{ ref('starwords', 'int_task_classes') }} using (task)
inner join ranked_reviews using (class)
where class_rank <= if(is_held_out, test_per_class, train_per_class)
