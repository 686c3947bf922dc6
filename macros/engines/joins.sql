{# Planner hints. #}

{# `relation` as the build side of a hash join. Use it for a small table that words are joined to. #}
{% macro hint_build_side(relation, where='true') -%}
    {{ adapter.dispatch('hint_build_side', 'starwords')(relation, where) }}
{%- endmacro %}

{#
    DuckDB estimates an unnested list at one row, so it would hash the words, each with a copy of
    its review, and run out of memory. Aggregated and unnested, `relation` is estimated at one row too.
#}
{% macro default__hint_build_side(relation, where) -%}
    (select unnest(list(entries), max_depth := 2) from {{ relation }} as entries where {{ where }})
{%- endmacro %}


{#
    `relation` as the probe side, for a `from` clause. A single text would tie with the build side. The
    cross join adds no row, but multiplies DuckDB's estimate. If the range is estimated as the larger side,
    the query runs on one thread, so a table's range is smaller than any input of two row groups.
#}
{% macro hint_probe_side(relation) -%}
    {{ relation }}
    {%- if execute and target.type == 'duckdb' %} cross join (
        select 1 from range({{ 100000 if model.config.materialized == 'sql_function' else 1000 }}) where range = 0
    )
    {%- endif %}
{%- endmacro %}


{#
    A SQL function's `argument` as a one-row relation (text_key, `name`). DuckDB may estimate a bare
    `select` at 0 rows, which hint_probe_side() can't raise. No table or alias is in scope here, so a
    caller's column can't be captured.
#}
{% macro select_argument(argument, name) -%}
    (select 1 as text_key, {{ name }} from (values ({{ argument }})) as arguments ({{ name }}))
{%- endmacro %}
