-- depends_on: {{ ref('starwords', 'stg_validated_input') }}

with

entries as (
    select
        list_name,
        entry,
        value,
        null as effect,
        null as reach
    from {{ ref('starwords', 'expressions') }}
    {% for list_name in ['film_terms', 'emoji'] %}
        union all
        select
            '{{ list_name }}' as list_name,
            entry,
            value,
            null as effect,
            null as reach
        from {{ ref('starwords', 'lexicon_' ~ list_name) }}
    {% endfor %}
    union all
    select
        'frames' as list_name,
        entry,
        null as value,
        effect,
        reach
    from {{ ref('starwords', 'frames') }}
)

select
    list_name,
    {{ normalize_term('entry', allows_symbols='true') }} as term,
    value,
    effect,
    reach
from ({{ expand_patterns('entries', ['list_name', 'value', 'effect', 'reach']) }})
