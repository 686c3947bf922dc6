{#
    A query for `relation`, with a row for each brace expansion in its `entry`: `{not|never}
    {good|bad}` is four entries. One with `n't` is also given with `nt`, a common spelling.
    `columns` are the others to keep. An entry has at most three pairs of braces.
#}
{% macro expand_patterns(relation, columns) -%}
    {%- set column_list = columns | join(', ') -%}
    with

    expanded_0 as (select entry, {{ column_list }} from {{ relation }}),
    {% for step in [1, 2, 3] %}
    expanded_{{ step }} as (
        select
            regexp_extract(entry, '^[^{]*', 0) || element || regexp_extract(entry, '[}](.*)', 1) as entry,
            {{ column_list }}
        from ({{ explode_list(
            'expanded_' ~ (step - 1),
            split_text("regexp_extract(entry, '[{]([^}]*)', 1)", '|'),
            ['entry'] + columns
        ) }})
    ),
    {% endfor %}
    variants as (
        select entry, {{ column_list }} from expanded_3
        union
        select replace(entry, {{ quote_literal("n't") }}, 'nt'), {{ column_list }} from expanded_3
    )

    select * from variants
{%- endmacro %}
