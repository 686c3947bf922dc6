{# The list functions that differ between engines. Positions start at 1. #}

{% macro count_elements(list) -%}
    {{ adapter.dispatch('count_elements', 'starwords')(list) }}
{%- endmacro %}

{% macro default__count_elements(list) -%}
    cast(len({{ list }}) as integer)
{%- endmacro %}


{# Null if `position` exceeds the length. A `position` below 1 is engine-dependent: DuckDB counts from the end. #}
{% macro get_element(list, position) -%}
    {{ adapter.dispatch('get_element', 'starwords')(list, position) }}
{%- endmacro %}

{% macro default__get_element(list, position) -%}
    {{ list }}[{{ position }}]
{%- endmacro %}


{% macro slice_list(list, position, length) -%}
    {{ adapter.dispatch('slice_list', 'starwords')(list, 'greatest(' ~ position ~ ', 1)', length) }}
{%- endmacro %}

{# list_slice would copy the whole list first. #}
{% macro default__slice_list(list, position, length) -%}
    list_select({{ list }}, range({{ position }}, {{ position }} + {{ length }}))
{%- endmacro %}


{# A list without its first and last elements. #}
{% macro trim_list(list) -%}
    {{ adapter.dispatch('trim_list', 'starwords')(list) }}
{%- endmacro %}

{% macro default__trim_list(list) -%}
    list_slice({{ list }}, 2, -2)
{%- endmacro %}


{# A query with a row for each element of a list: `columns`, then `element` and its `position`. #}
{% macro explode_list(relation, list, columns) -%}
    {{ adapter.dispatch('explode_list', 'starwords')(relation, list, columns | join(', ')) }}
{%- endmacro %}

{% macro default__explode_list(relation, list, columns) -%}
    select
        {{ columns }},
        unnest({{ list }}) as element,
        generate_subscripts({{ list }}, 1) as position
    from {{ relation }}
{%- endmacro %}


{# A left fold: `result` starts at `start`, and becomes `step` for each `item` of `items`. #}
{% macro reduce_list(items, start, step) -%}
    {{ adapter.dispatch('reduce_list', 'starwords')(items | join(', '), start, step) }}
{%- endmacro %}

{% macro default__reduce_list(items, start, step) -%}
    list_reduce([{{ items }}], lambda result, item: {{ step }}, {{ start }})
{%- endmacro %}


{# The list [1, 2, ..., last]. #}
{% macro generate_sequence(last) -%}
    {{ adapter.dispatch('generate_sequence', 'starwords')(last) }}
{%- endmacro %}

{% macro default__generate_sequence(last) -%}
    generate_series(1, {{ last }})
{%- endmacro %}


{# The expression `body` with `name` bound to `value`, which is evaluated once. #}
{% macro bind_variable(name, value, body) -%}
    {{ adapter.dispatch('bind_variable', 'starwords')(name, value, body) }}
{%- endmacro %}

{% macro default__bind_variable(name, value, body) -%}
    list_transform([{{ value }}], lambda {{ name }}: {{ body }})[1]
{%- endmacro %}
