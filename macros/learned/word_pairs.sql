{#
    A row for each `word` of the query `word_lists` (text_key, words), with the `next_word`, if any.
    The model's terms are each word and each such pair. A text with no words has one row of nulls.
#}
{% macro select_word_pairs(word_lists) -%}
    {{ adapter.dispatch('select_word_pairs', 'starwords')(word_lists) }}
{%- endmacro %}

{% macro default__select_word_pairs(word_lists) -%}
    select
        text_key,
        len(words) as word_count,
        unnest(if(len(words) = 0, [null], words)) as word,
        unnest(words[2:]) as next_word
    from ({{ word_lists }})
{%- endmacro %}


{# Joins word_pairs' rows to their two rows of `terms`, as `word_terms` and `pair_terms`. #}
{% macro join_terms(terms) -%}
    {%- set split_terms -%}
        (select *, split_part(term, ' ', 1) as first_word, split_part(term, ' ', 2) as second_word from {{ terms }})
    {%- endset -%}
    left join {{ hint_build_side(terms, where="not contains(term, ' ')") }} as word_terms on word = word_terms.term
    left join {{ hint_build_side(split_terms, where="second_word <> ''") }} as pair_terms
        on word = pair_terms.first_word and next_word = pair_terms.second_word
{%- endmacro %}
