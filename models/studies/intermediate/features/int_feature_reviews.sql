select
    task_reviews.class,
    task_reviews.is_held_out,
    task_reviews.class_rank,
    cast({{ compute_sample_key('trees', 0) }} >> 33 as integer) as fit_seed,
    features.* exclude (review_id)  -- noqa: AM04
from {{ ref('starwords', 'int_task_reviews') }} as task_reviews
inner join {{ ref('starwords', 'int_review_features') }} as features using (review_key)
where
    task_reviews.task = 'polarity'
    and (
        task_reviews.is_held_out
        or task_reviews.class_rank <= {{ var('max_tree_reviews_per_class') }}
    )
