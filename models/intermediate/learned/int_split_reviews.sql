-- All tasks share one split, so no model trains on a text that another is tested on.
-- They also share sample_order, so their samples overlap and fewer texts need term counts.
select
    review_key,
    reviews.text_hash,
    stars,
    sentiment,
    pretrained.text_hash is not null as is_known,
    {{ compute_sample_key('split', 'reviews.text_hash') }} % 5 = 0 and not is_known as is_held_out,
    {{ compute_sample_key('class_order', 'reviews.text_hash') }} as sample_order
from {{ ref('starwords', 'int_rated_texts') }} as reviews
left join {{ ref('starwords', 'stg_pretrained_texts') }} as pretrained
    on reviews.text_hash = pretrained.text_hash
-- All training reads this model, so it is empty when the `model` setting names a source model.
where {{ 'false' if get_setting('model') else 'true' }}
