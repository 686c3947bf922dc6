{# `preferred_scorer` if it fits the corpus's language, otherwise the recommended scorer. #}
{% macro select_default_scorer(preferred_scorer) -%}
    select scorer from {{ ref('starwords', 'scorer_fit') }}
    where fits_language and (scorer = '{{ preferred_scorer }}' or is_recommended)
    order by scorer <> '{{ preferred_scorer }}'
    limit 1
{%- endmacro %}
