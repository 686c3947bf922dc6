{# `value` as a SQL string literal, so that a path or a pattern can't be read as SQL. #}
{% macro quote_literal(value) -%}
    {{ return(adapter.dispatch('quote_literal', 'starwords')(value | string)) }}
{%- endmacro %}

{% macro default__quote_literal(value) -%}
    {{ return("'" ~ value | replace("'", "''") ~ "'") }}
{%- endmacro %}


{% macro quote_list(values) -%}
    cast([{% for value in values %}{{ default__quote_literal(value) }}{{ ', ' if not loop.last }}{% endfor %}] as string[])
{%- endmacro %}
