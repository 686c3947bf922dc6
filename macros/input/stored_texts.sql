{#
    Successive exports mostly overlap, and writing the texts dominates a load. So a text that is already
    stored is staged as its hash alone, and the stored table changes only where the rows differ.
#}

{# The stored texts, if the staged rows can be merged into them. A view doesn't support inserts, and format 1 has no hashes. #}
{% macro get_mergeable_texts() %}
    {% set stored = get_existing_relation('stg_corpus_rows', 'stg_corpus_texts') if is_building() %}
    {% if stored and stored.is_table and not should_full_refresh() %}
        {{ return(stored if get_columns_in_query('from ' ~ stored) == get_stored_columns() else none) }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}


{# The columns of a staged row that are stored with its text. Its source location goes to stg_corpus_rows. #}
{% macro get_stored_columns() %}
    {{ return(get_model('base_input_rows').columns | reject('in', ['source_name', 'source_file', 'block_start']) | list) }}
{% endmacro %}


{# The staging table is renamed to the stored one, so that the texts aren't written twice. #}
{% macro replace_texts(staged, validated, corpus_rows) %}
    {% set texts = get_corpus_texts_relation(corpus_rows) %}
    {% set stored = get_existing_relation('stg_corpus_rows', texts.identifier) %}
    alter table {{ validated }} rename to {{ corpus_rows.identifier }};

    {% if stored %}drop {{ stored.type }} {{ stored }};{% endif %}
    alter {{ staged.type }} {{ staged }} rename to {{ texts.identifier }};
    create {{ staged.type }} {{ staged }} as from {{ texts }} limit 0;
    {% for column in get_model('base_input_rows').columns | reject('in', get_stored_columns()) if staged.is_table %}
        alter table {{ texts }} drop column {{ column }};
    {% endfor %}
{% endmacro %}


{# A staged row takes the row_id of a stored row with the same cells. Other rows are inserted or deleted. #}
{% macro merge_texts(staged, validated, corpus_rows) %}
    {% set texts = get_corpus_texts_relation(corpus_rows) %}
    {% set cells = get_stored_columns() | reject('in', ['row_id', 'text']) | join(', ') %}

    create temp table row_id_map as
    with
    {% for name, relation in {'staged': staged, 'stored_rows': texts}.items() %}
        {{ name }} as (
            select row_id, hash({{ cells }}) as cell_hash, row_number() over (partition by cell_hash) as copy_number
            from {{ relation }}
        ){{ ',' if not loop.last }}
    {% endfor %}
    select
        staged.row_id,
        stored_rows.row_id is null as is_new,
        coalesce(stored_rows.row_id, staged.row_id + (select max(row_id) from {{ texts }})) as stored_id
    from staged
    left join stored_rows using (cell_hash, copy_number);

    insert into {{ texts }} by name
    with

    new_rows as (
        select * from {{ staged }} inner join temp.row_id_map using (row_id) where is_new
    ),

    stored_texts as (
        select distinct on (text_hash) text_hash, text from {{ texts }}
        where text_hash in (select text_hash from new_rows where text is null)
    )

    select stored_id as row_id, coalesce(new_rows.text, stored_texts.text) as text, {{ cells }}
    from new_rows
    left join stored_texts using (text_hash);

    delete from {{ texts }} where row_id not in (select stored_id from temp.row_id_map);

    create table {{ corpus_rows }} as
    select validated.* replace (stored_id as row_id)
    from {{ validated }} as validated inner join temp.row_id_map using (row_id);

    drop table temp.row_id_map;
    drop table {{ validated }};
    create or replace table {{ staged }} as from {{ staged }} limit 0;
{% endmacro %}
