{# A hash of the tokeniser and of rules_tuned, on which a model's weights depend. #}
{% macro hash_rules() -%}
    (
        select md5(string_agg(rule, '' order by rule))
        from (
            {%- for name in ['word_rules', 'tuned_rules', 'tuned_terms'] %}
                select cast(entry as string) as rule from {{ ref('starwords', name) }} as entry
                {{ 'union all' if not loop.last }}
            {%- endfor %}
        )
    )
{%- endmacro %}
