{# The words of `text`, as a list in lower case. #}
{% macro tokenize_text(text) -%}
    {{ split_words(clean_text(text), get_word_gap_rules()) }}
{%- endmacro %}


{# A query for the `words` of each of `texts` (text_key, and the column `text`). It is faster than tokenize_text(). #}
{% macro select_word_lists(texts, text='text') -%}
    select text_key, {{ split_words('stage_text', get_word_gap_rules()) }} as words from {{ clean_texts(texts, text) }}
{%- endmacro %}


{# The words of `text` after `gap_rules`. By default `text` is normalised already. #}
{% macro split_words(text, gap_rules=none) -%}
    {{ trim_list(split_text('lower(' ~ apply_rules(text, gap_rules or get_mark_removal_rules()) ~ ')')) }}
{%- endmacro %}


{#
    A query for `columns` and the normalised `text` of each of `texts`: one space between words, and a mark
    on each word that ends a clause. `Not bad!! So-so.` becomes ` Not bad, So so. `. Splitting that on spaces
    gives the tokens, of which the first and the last contain no word.
#}
{% macro select_normalized_texts(texts, columns='text_key', marks_sentences=false) -%}
    select {{ columns }}, {{ apply_rules('stage_text', get_clause_gap_rules(marks_sentences)) }} as text
    from {{ clean_texts(texts, columns=columns) }}
{%- endmacro %}


{% macro count_character(text, character) -%}
    cast({{ count_bytes(text) }} - {{ count_bytes('replace(' ~ text ~ ', ' ~ quote_literal(character) ~ ", '')") }} as integer)
{%- endmacro %}
