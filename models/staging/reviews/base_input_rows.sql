{{ config(
    pre_hook='{{ starwords.open_input() }}',
    post_hook=after_commit('{{ starwords.close_input() }}'),
) }}
{{ configure_portable_model() }}

-- The texts are written only once, so every step that reads them is in this model.
with

cells as (
    {{ select_input_cells() }}
),

decoded as (
    select
        *,
        -- sqlfluff can't parse the lambda of two arguments in decode_html.
        {{ decode_cell('text_cell') }} as decoded_text  -- noqa: PRS
    from cells
),

cleaned as (
    select
        *,
        {{ remove_export_artifacts('decoded_text') }} as text
    from decoded
),

hashed as (
    select
        *,
        {{ hash_text('text') }} as text_hash
    from cleaned
)

select
    row_id,
    {{ quote_literal(get_source_name()) }} as source_name,
    source_file,
    block_start,
    nullif(trim(id_cell), '') as given_id,
    is_any_id,
    nullif(trim({{ normalize_nfc('item_cell') }}), '') as item_id,
    nullif(trim({{ normalize_nfc('item_name_cell') }}), '') as item_name,
    segment_cell as segments,
    {{ strip_time('date_cell') }} as date_cell,
    rating_cell,
    is_label_column,
    {% set stored_texts = get_mergeable_texts() %}
    {% if stored_texts %}
        -- base_input_row_check needs the length of a long text.
        if(
            strlen(text) <= {{ get_max_single_text_bytes() }}
            and text_hash in (select text_hash from {{ stored_texts }}),
            null,
            text
        ) as text,
    {% else %}
        text,
    {% endif %}
    text_hash,
    case
        when problem is not null then problem
        when text is null and text_cell is not null then 'text over 1 MB'
        when {{ is_blank('text') }} then 'no text'
    end as problem
from hashed
