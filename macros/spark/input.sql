{# Spark's versions of the macros in macros/engines/input.sql. #}

{% macro spark__select_input_cells() -%}
    {%- set known_columns = ref('starwords', 'known_columns') -%}
    {%- if not execute or flags.WHICH not in ('build', 'run') %}{{ return('select 1') }}{% endif -%}
    {%- set location = get_setting('reviews') or raise_error('On Spark, set reviews to a path that every executor can read.') -%}
    {%- set paths, has_malformed_lines = open_spark_files(location) -%}
    {%- set matches = match_names(paths | map('join', '.') | list, known_columns) -%}

    select
        {%- for role in get_column_roles() %}
            {%- set role_matches = matches | selectattr('role', 'eq', role) | list %}
            {%- do check_role_matches(location, paths, role, role_matches) %}
            {{ (select_spark_segments if role == 'segment' else select_spark_cell)(paths, role_matches) }} as {{ role }}_cell,
        {%- endfor %}
        {{ 'labels' in matches | map(attribute='hint') }} as is_label_column,
        {{ 'any_id' in matches | map(attribute='hint') }} as is_any_id,
        regexp_replace(url_decode(replace(input_file_name(), '+', '%2B')), '^file:/+', '/') as source_file,
        input_file_block_start() as block_start,
        monotonically_increasing_id() as row_id,
        if({{ '_malformed_line is not null' if has_malformed_lines else 'false' }}, 'not a JSON object', null) as problem
    from input_rows
{%- endmacro %}


{# Ratings are validated later, on DuckDB, so Spark scores every row that has a text. #}
{% macro spark__get_text_relations() %}
    {% set input_rows = ref('starwords', 'base_input_rows') %}
    {{ return({'rows': '(select * from ' ~ input_rows ~ ' where problem is null)', 'texts': input_rows}) }}
{% endmacro %}


{% macro select_spark_cell(paths, role_matches) -%}
    {%- if role_matches | length > 1 -%}
        concat_ws({{ quote_literal('\ufdd0') }}
        {%- for column in role_matches -%}
            , nullif(nullif(trim({{ select_spark_cell(paths, [column]) }}), ''), {{ quote_literal(column['placeholder'] or '') }})
        {%- endfor -%})
    {%- else -%}
        cast({{ quote_column(paths[role_matches[0]['column_index'] | int]) if role_matches else 'null' }} as string)
    {%- endif -%}
{%- endmacro %}


{% macro select_spark_segments(paths, role_matches) -%}
    cast(array(
        {%- for column in role_matches -%}
            struct(
                {{ quote_literal(paths[column['column_index'] | int] | join('.')) }},
                {{ select_spark_cell(paths, [column]) }},
                {{ column['preference'] <= 0 }}
            ){{ ',' if not loop.last }}
        {%- endfor -%}
    ) as array<struct<segment: string, value: string, is_asked_for: boolean>>)
{%- endmacro %}
