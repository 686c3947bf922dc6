with

-- The reviews of int_trials' slow comparison. Reading that model would start Doc2Vec later.
slow_reviews as (
    select text_hash
    from {{ ref('starwords', 'int_task_reviews') }}
    where is_held_out or class_rank <= {{ get_train_cap('max_slow_reviews_per_class') }}
)

select
    review_key,
    is_held_out,
    sample_order,
    array_to_string(words, ' ') as spaced_words
from ({{ select_words('slow_reviews') }})
inner join {{ ref('starwords', 'int_split_reviews') }} using (text_hash)
