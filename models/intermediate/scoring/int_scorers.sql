-- depends_on: {{ ref('starwords', 'stg_validated_input') }}
{{ configure_portable_model() }}

{%- set extra_scorers = [('bing_film', 'bing', 'film_terms')] if var('film_terms') else [] %}
{%- for lexicon in get_setting('lexicons') %}
    {%- do extra_scorers.append((lexicon, lexicon, '')) %}
{%- endfor %}

{%- set default_parameters = {
    'resolves_ambiguity': false,
    'negation_reach': 0,
    'negation_weight': 1,
    'confirmation_weight': 1,
    'capitals_weight': 1,
    'contrast_weight': 1,
    'negative_weight': 1,
} %}

with

seeded_scorers as (
    select * from {{ ref('starwords', 'scorers') }}
),

scorers as (
    select * from seeded_scorers
    {% for scorer, lexicon, expression_list in extra_scorers %}
        union all
        select
            {{ quote_literal(scorer) }} as scorer,
            {{ quote_literal(lexicon) }} as lexicons,
            nullif({{ quote_literal(expression_list) }}, '') as expression_lists,
            {% for name, value in default_parameters.items() %}
                {{ value }} as {{ name }}{{ ',' if not loop.last }}
            {% endfor %}
    {% endfor %}
)

select
    scorer,
    lexicons,
    expression_lists,
    {{ default_parameters | join(', ') }},
    cast(row_number() over (order by scorer) as integer) as scorer_key,
    lexicons = scorer and expression_lists is null as is_plain,
    case when lexicons = scorer and expression_lists is null then lexicons end as lexicon
from scorers
