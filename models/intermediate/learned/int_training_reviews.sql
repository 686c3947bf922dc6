with

-- A sentiment without stars maps to label 1, 3 or 5.
labelled_reviews as (
    select
        review_key,
        text_hash,
        stars,
        sentiment,
        word_count,
        coalesce(
            stars, case sentiment when 'negative' then 1 when 'neutral' then 3 else 5 end
        ) as label
    from {{ ref('starwords', 'int_reviews') }}
    where sentiment is not null
),

training_split as (
    select
        review_key,
        text_hash,
        is_known,
        sample_order
    from {{ ref('starwords', 'int_split_reviews') }}
    where not is_held_out
),

capped_reviews as (
    select
        labelled_reviews.*,
        is_known,
        row_number() over (partition by label order by sample_order, text_hash) as class_rank
    from labelled_reviews
    inner join training_split using (review_key, text_hash)
    qualify class_rank <= {{ get_train_cap('max_reviews_per_class') }}
),

-- A duplicated text is trained on once, but each copy counts towards class_share.
class_shares as (
    select
        label,
        count(*) / sum(count(*)) over () as class_share
    from labelled_reviews
    where
        text_hash in (select text_hash from training_split)
        and label in (select label from capped_reviews)
    group by label
),

-- A model trained on one polarity could never predict the other.
training_check as (
    select count(*) >= 20 and min(label) < 3 and max(label) > 3 as is_trainable from capped_reviews
)

select
    capped_reviews.*,
    class_share
from capped_reviews
inner join class_shares using (label)
inner join training_check on is_trainable
