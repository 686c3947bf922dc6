{#
    A query of each `singular` and `plural` that the words or phrases in a relation's `column` may
    have, by the plural suffixes of the corpus's language. It also generates forms that don't exist, which match nothing.
#}
{% macro select_inflections(relation, column) -%}
    with

    common_words as (select * from {{ ref('starwords', 'int_common_words') }}),

    suffixes as (
        select coalesce(singular, '') as singular_suffix, plural as plural_suffix
        from {{ ref('starwords', 'plural_endings') }}
        where language = (select coalesce(max(language), 'en') from common_words)
    ),

    inflections as (
        select
            {{ column }} as singular,
            left({{ column }}, length({{ column }}) - length(singular_suffix)) || plural_suffix as plural
        from {{ relation }}
        inner join suffixes on ends_with({{ column }}, singular_suffix)
        union
        select left({{ column }}, -length(plural_suffix)) || singular_suffix as singular, {{ column }} as plural
        from {{ relation }}
        inner join suffixes on ends_with({{ column }}, plural_suffix)
    )

    -- "News" isn't the plural of "new".
    select * from inflections
    where length(singular) > 1 and singular not in (select word from common_words where role <> 'filler')
{%- endmacro %}
