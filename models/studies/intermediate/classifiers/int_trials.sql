with

tasks as (
    select
        task,
        max(label) as class_count,
        max(class_rank) as max_class_size
    from {{ ref('starwords', 'int_task_reviews') }}
    where not is_held_out
    group by task
),

curve_sizes as (
    select steps.step * cast(10 ** powers.power as bigint) // 2 as class_size
    from (values (1), (2), (5)) as steps (step)
    cross join range(1, 8) as powers (power)
),

samples as (
    select
        task,
        'comparison' as purpose,
        max_class_size as class_size,
        1 as draw
    from tasks
    union all
    select
        task,
        'slow_comparison' as purpose,
        least(max_class_size, {{ get_train_cap('max_slow_reviews_per_class') }}) as class_size,
        1 as draw
    from tasks
    union all
    select
        task,
        'feature_comparison' as purpose,
        least(max_class_size, {{ var('max_tree_reviews_per_class') }}) as class_size,
        1 as draw
    from tasks
    where task = 'polarity'
    union all
    -- A small sample's accuracy has high variance, so up to five disjoint samples are drawn.
    select
        task,
        'curve' as purpose,
        class_size,
        draws.draw
    from tasks
    inner join curve_sizes on class_size < max_class_size
    cross join range(1, 6) as draws (draw)
    where task = 'polarity' and (draw = 1 or draw * class_size <= least(max_class_size, 2500))
)

select
    row_number() over (order by task, purpose, class_size, draw) as trial_id,
    task,
    purpose,
    class_size * class_count as train_reviews,
    class_size * (draw - 1) + 1 as first_rank,
    class_size * draw as last_rank
from samples
inner join tasks using (task)
