with

counts as (
    select
        confusion.task,
        model,
        actual,
        predicted,
        review_count
    from {{ ref('starwords', 'int_trial_confusion') }} as confusion
    inner join {{ ref('starwords', 'int_trials') }} using (trial_id)
    where purpose <> 'curve'
),

models as (
    select distinct
        task,
        model
    from counts
),

cells as (
    select
        task,
        models.model,
        actuals.class as actual,
        predictions.class as predicted
    from models
    inner join {{ ref('starwords', 'int_task_classes') }} as actuals using (task)
    inner join {{ ref('starwords', 'int_task_classes') }} as predictions using (task)
),

confusion_counts as (
    select
        task,
        model,
        actual,
        predicted,
        cast(coalesce(sum(review_count), 0) as bigint) as review_count,
        false as is_carried_over
    from cells
    left join counts using (task, model, actual, predicted)
    group by all
)

{{ select_fitted_rows('confusion_counts') }}
