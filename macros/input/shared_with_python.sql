{# predicting/model.py also renders this file, with plain Jinja, so it can't use dbt's context or other macros. #}

{% macro get_max_text_bytes() %}1048576{% endmacro %}


{# Language detection reads a prefix of each text in a sample. #}
{% macro get_language_sample_size() %}1000{% endmacro %}

{% macro truncate_language_sample(text) %}left({{ text }}, 1000){% endmacro %}


{# The share of `words` (term) that are in `pretrained_terms`. Up to `tolerance` other words are counted as English. #}
{% macro select_english_word_share(words, pretrained_terms, tolerance=0) -%}
    select (count(weight) + {{ tolerance }}) / greatest(count(*), 1) as english_word_share
    from {{ words }}
    left join {{ pretrained_terms }} using (term)
{%- endmacro %}
