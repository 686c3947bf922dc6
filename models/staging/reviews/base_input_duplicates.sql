-- Most rows have a unique id or text, and skip the window functions of the next two models.
with

readable_rows as (
    select
        *,
        if(given_id is null, hash(text_hash), hash(given_id)) as duplicate_key
    from {{ ref('starwords', 'base_input_parsed_rows') }}
    where problem is null
),

shared_keys as (
    select duplicate_key from readable_rows
    group by duplicate_key
    having count(*) > 1
)

select
    row_id,
    source_file,
    block_start,
    position,
    given_id,
    is_any_id,
    item_id,
    review_date,
    sentiment,
    text_hash,
    {{ hash_content() }} as content_id
from readable_rows
semi join shared_keys using (duplicate_key)
