{{ config(post_hook="{{ check_user_lexicons() }}") }}

-- depends_on: {{ ref('starwords', 'stg_source_model') }}

{%- set seeds = {
    'afinn': ref('starwords', 'lexicon_afinn_111'),
    'afinn165': ref('starwords', 'lexicon_afinn_165'),
    'bing': ref('starwords', 'lexicon_bing'),
    'vader_lexicon': ref('starwords', 'lexicon_vader'),
} %}

with

entries as (
    {% for lexicon, seed in seeds.items() %}
        select
            '{{ lexicon }}' as lexicon,
            entry,
            value,
            true as is_published
        from {{ seed }}
        union all
    {% endfor %}
    select
        lexicon,
        entry,
        value,
        is_nrc_layout as is_published
    from {{ ref('starwords', 'stg_user_lexicon_lines') }}
    where value is not null
)

select
    lexicon,
    entry,
    {{ normalize_term('entry', allows_symbols="lexicon = '" ~ get_custom_lexicon_name() ~ "'") }}
        as term,
    value,
    is_published
from entries
{% if uses_source_words() %}
    union all
    select
        lexicon,
        term as entry,
        term,
        value,
        false as is_published
    from ({{ select_source_words() }})
{% endif %}
