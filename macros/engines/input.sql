{# The steps of reading reviews that differ between engines. #}

{# A query for the input's rows: a cell for each role, `row_id`, `block_start` and `problem`. #}
{% macro select_input_cells() -%}
    {{ adapter.dispatch('select_input_cells', 'starwords')() }}
{%- endmacro %}

{#
    row_number() makes DuckDB read with one thread, so close_input() assigns the row_id after the commit.
    That isn't possible when stored texts are looked up, since the join reorders the rows.
#}
{% macro default__select_input_cells() -%}
    -- depends_on: {{ ref('starwords', 'base_input_files') }}
    select
        *,
        {{ 'row_number() over ()' if get_mergeable_texts() else 'cast(null as bigint)' }} as row_id,
        cast(0 as bigint) as block_start
    from starwords_scratch.cells
{%- endmacro %}


{# The pre-hook of base_input_rows. Rows are stored in file order, which gives each its source_row. #}
{% macro open_input() -%}
    {%- if is_building() %}
        {% if not run_query("from duckdb_views() where database_name = 'starwords_scratch'").rows %}
            {% do raise_error('base_input_rows needs base_input_files in the same run. Start the selection with +.') %}
        {% endif %}
        set session preserve_insertion_order = true
    {% endif -%}
{%- endmacro %}


{# The post-hook of base_input_rows, which runs after the commit. #}
{% macro close_input() -%}
    update {{ this }} set row_id = rowid + 1 where row_id is null;
    detach database starwords_scratch
{%- endmacro %}


{# Two relations, joined by row_id: the `rows` that have a text to score, and the `texts`. #}
{% macro get_text_relations() %}
    {{ return(adapter.dispatch('get_text_relations', 'starwords')()) }}
{% endmacro %}

{% macro default__get_text_relations() %}
    {{ return({
        'rows': '(select * from ' ~ ref('starwords', 'stg_corpus_rows') ~ ' where reason is null)',
        'texts': get_corpus_texts_relation(),
    }) }}
{% endmacro %}
