with

parsed_rows as (
    select * from {{ ref('starwords', 'base_input_parsed_rows') }}
),

superseded as (
    select * from {{ ref('starwords', 'base_input_superseded_rows') }}
),

copies as (
    select
        duplicates.row_id,
        row_number() over (
            partition by given_id, content_id order by source_file, block_start, position
        ) as copy_number,
        given_id is not null and min(content_id) over id_rows != max(content_id) over id_rows
            as is_id_shared,
        -- An `id` that different reviews share identifies the product, and implies no duplicate.
        copy_number > 1 and given_id is not null and not (is_id_shared and is_any_id) as is_repeat,
        if(is_id_shared, '-' || content_id, '') || if(copy_number > 1, '-' || copy_number, '')
            as id_suffix
    from {{ ref('starwords', 'base_input_duplicates') }} as duplicates
    anti join superseded using (row_id)
    window id_rows as (partition by coalesce(given_id, content_id))
)

select
    parsed_rows.*,  -- noqa: AM04
    case
        when parsed_rows.problem is not null then parsed_rows.problem
        when superseded.row_id is not null then 'superseded by a later version'
        when copies.is_repeat then 'repeated row'
    end as reason,
    case
        when reason is not null then parsed_rows.given_id
        else coalesce(parsed_rows.given_id, {{ hash_content() }}) || coalesce(copies.id_suffix, '')
    end as review_id
from parsed_rows
left join superseded on parsed_rows.row_id = superseded.row_id
left join copies on parsed_rows.row_id = copies.row_id
