-- An invalid lexicon or source model must leave the stored corpus unchanged too.
-- depends_on: {{ ref('starwords', 'stg_source_model') }}
-- depends_on: {{ ref('starwords', 'stg_lexicon_entries') }}
-- depends_on: {{ ref('starwords', 'base_input_rows') }}
with

input_rows as (
    select * from {{ ref('starwords', 'base_input_validation') }}
),

-- An engine may read a large file in blocks, so a row's number depends on the previous blocks.
blocks as (
    select
        source_file,
        block_start,
        sum(count(*)) over (partition by source_file order by block_start) - max(position)
            as row_offset
    from input_rows
    group by source_file, block_start
),

review_keys as (
    select
        row_id,
        {{ compute_review_key() }} as review_key
    from input_rows
    where reason is null
)

select
    input_rows.row_id,
    input_rows.source_name,
    input_rows.source_file,
    cast(input_rows.position + blocks.row_offset as bigint) as source_row,
    input_rows.reason,
    input_rows.review_id,
    input_rows.item_id,
    input_rows.review_date,
    input_rows.is_month_only,
    if(input_rows.review_date is null, input_rows.date_cell, null) as unread_date,
    input_rows.rating_cell as rating_as_written,
    input_rows.rating,
    input_rows.stars,
    input_rows.sentiment,
    input_rows.text_hash,
    review_keys.review_key,
    -- The materialisation reads these two columns, and doesn't store them.
    coalesce(scale_check.error_message, row_check.error_message) as error_message,
    row_check.log_message
from input_rows
inner join blocks using (source_file, block_start)
left join review_keys using (row_id)
cross join {{ ref('starwords', 'base_input_scale_check') }} as scale_check
cross join {{ ref('starwords', 'base_input_row_check') }} as row_check
