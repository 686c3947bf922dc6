with

predictions as (
    select
        trial_id,
        task,
        model,
        unnest(review_keys) as review_key,
        unnest(predicted_labels) as label
    from {{ ref('starwords', 'int_trial_fits') }}
)

select
    trial_id,
    task,
    model,
    review_key,
    length_quantile,
    test_reviews.class as actual,
    task_classes.class as predicted
from predictions
inner join {{ hint_build_side(ref('starwords', 'int_test_reviews')) }} as test_reviews
    using (task, review_key)
inner join {{ hint_build_side(ref('starwords', 'int_task_classes')) }} as task_classes
    using (task, label)
