{# Readers of int_text_tokens for a sample: any relation `texts` with a text_hash. #}

{# A query for each text's text_hash and `words`. #}
{% macro select_words(texts) -%}
    select text_hash, {{ split_words('normalized_text') }} as words
    from {{ ref('starwords', 'int_text_tokens') }}
    semi join {{ texts }} using (text_hash)
{%- endmacro %}


{# A query for each text's text_hash and `text`, in which a comma token separates the clauses. #}
{% macro select_clause_texts(texts) -%}
    select text_hash, replace(replace(normalized_text, '. ', ', '), ', ', ' , ') as text
    from {{ ref('starwords', 'int_text_tokens') }}
    semi join {{ texts }} using (text_hash)
{%- endmacro %}
