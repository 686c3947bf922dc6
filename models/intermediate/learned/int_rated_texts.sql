-- Each distinct text is used once, so that none is in both the training and the test split.
select
    review_key,
    text_hash,
    stars,
    sentiment,
    word_count
from {{ ref('starwords', 'int_reviews') }}
where sentiment is not null
qualify row_number() over (
    partition by text_hash
    order by {{ compute_sample_key('distinct_text', 'review_id') }}
) = 1
