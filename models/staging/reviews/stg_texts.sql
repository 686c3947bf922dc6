{%- set relations = get_text_relations() -%}

with

first_copies as (
    select
        text_hash,
        min(row_id) as row_id
    from {{ relations.rows }}
    group by text_hash
)

select
    first_copies.text_hash,
    first_copies.row_id,
    texts.text
from {{ relations.texts }} as texts
inner join first_copies on texts.row_id = first_copies.row_id
