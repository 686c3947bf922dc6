{#
    A query for each text of the query `word_lists` (text_key, words), with the sum of its terms'
    `weights` for each label. This part of a prediction reads the words, so it runs on every engine.

    A SQL function sets `is_single_text`. DuckDB then groups by that text, which it hashes only once if it is the only key.
#}
{% macro select_weight_sums(word_lists, weights, is_single_text=false) -%}
    select
        {{ 'max(text_key) as' if is_single_text }} text_key,
        max(word_count) as word_count,
        count(word_terms.weight_1) + count(pair_terms.weight_1) > 0 as has_known_term,
        {%- for label in range(1, 6) %}
            coalesce(sum(word_terms.weight_{{ label }}), 0)
            + coalesce(sum(pair_terms.weight_{{ label }}), 0) as sum_{{ label }}{{ ',' if not loop.last }}
        {%- endfor %}
    from ({{ select_word_pairs(word_lists) }})
    {{ join_terms(weights) }}
    {{ 'group by text_key' if not is_single_text }}
{%- endmacro %}
