{#
    Overrides of the statements that dbt-spark's own materialisations run. A table is a directory of
    Parquet files, named by a temporary view. So a run needs no metastore, and can't change the tables
    of a shared cluster.
#}

{% macro spark__create_table_as(temporary, relation, compiled_code, language='sql') %}
    {% set directory = get_new_run_directory() ~ '/' ~ relation.identifier %}
    {% do run_query('insert overwrite directory ' ~ quote_literal(directory) ~ ' using parquet select * from (' ~ compiled_code ~ '\n)') %}
    {{ create_reader_view(relation, 'parquet', {'path': directory}) }}
{% endmacro %}


{% macro spark__create_view_as(relation, sql) %}
    create or replace temporary view {{ relation }} as {{ sql }}
{% endmacro %}


{# A cluster can't read the project's files, and dbt's inserts take minutes, so a seed is sent as one JSON string. #}
{% macro spark__create_csv_table(model, agate_table) %}
    {% set rows = [] %}
    {% for row in agate_table.rows %}
        {% do rows.append(row.values()) %}
    {% endfor %}
    {% call statement('seed') %}
        create or replace temporary view {{ this }} as
        select
            {%- for name in agate_table.column_names %}
                cast(cells[{{ loop.index0 }}] as {{ model.config.column_types[name] }}) as {{ name }}{{ ',' if not loop.last }}
            {%- endfor %}
        from explode(from_json({{ quote_literal(tojson(rows)) }}, 'array<array<string>>')) as seed (cells)
    {% endcall %}
{% endmacro %}

{% macro spark__load_csv_rows(model, agate_table) %}{% endmacro %}


{# The schema `session`, which contains the temporary views, always exists and starts empty. #}
{% macro spark__create_schema(relation) %}{% endmacro %}

{% macro spark__drop_relation(relation) %}{% endmacro %}

{% macro spark__list_relations_without_caching(relation) %}
    {{ return([]) }}
{% endmacro %}
