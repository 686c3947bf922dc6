{# `text` with each email address or phone number replaced by [removed]. #}
{% macro mask_contacts(text) -%}
    regexp_replace({{ text }}, '\S+@\S+\.\w+|\p{Nd}([\p{Zs}\p{Pd}()./]{0,3}\p{Nd}){5,}', '[removed]', 'g')
{%- endmacro %}


{# A term in its display form. The tokeniser puts spaces between Chinese and Japanese characters. #}
{% macro format_term(term) -%}
    regexp_replace({{ term }}, '([\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]\p{Mn}*) ', '\1', 'g')
{%- endmacro %}


{#
    The original text around `term`: the sentence that contains it, truncated to 160 characters. Of
    several such sentences it takes the one nearest to `sentence_number`, since the tokeniser, which
    counted those, doesn't keep the original text.
#}
{% macro extract_quote(text, term, sentence_number=1) -%}
    {%- set max_length, left_context = 160, 70 -%}
    {%- set first_word = "split_part(" ~ term ~ ", ' ', 1)" -%}
    {%- set sentence_break_rules = [] -%}
    {%- for terminator in ['. ', '! ', '? ', '。', '！', '？'] -%}
        {%- do sentence_break_rules.append({'find': terminator, 'replacement': terminator ~ '\n'}) -%}
    {%- endfor -%}
    {#- Lists compare lexicographically, so the minimum is the best match, and then the nearest. -#}
    {%- set nearest_sentence -%}
        sentences[list_min(list_transform(generate_series(1, len(sentences)), lambda sentence_index: [
            case
                when not contains(lower(sentences[sentence_index]), {{ first_word }}) then 2
                when contains({{ replace_punctuation('sentences[sentence_index]') }}, ' ' || {{ term }} || ' ') then 0
                else 1
            end,
            abs(sentence_index - {{ sentence_number }}),
            sentence_index
        ]))[3]]
    {%- endset -%}
    {%- set sentence = bind_variable('sentences', 'string_split(' ~ apply_rules(text, sentence_break_rules) ~ ', chr(10))', nearest_sentence) -%}
    {%- set term_position -%}
        coalesce(
            nullif(strpos({{ replace_punctuation('sentence_text') }}, ' ' || {{ term }} || ' '), 0),
            strpos(lower(sentence_text), {{ first_word }})
        )
    {%- endset -%}
    {%- set start_position = 'greatest(1, least(' ~ term_position ~ ' - ' ~ left_context ~ ', length(sentence_text) - ' ~ (max_length - 3) ~ '))' -%}
    {#- A word that the truncation splits is dropped. -#}
    {%- set truncated_sentence -%}
        regexp_replace(
            if(start_position > 1, '…', '') || substr(sentence_text, start_position, {{ max_length - 2 }})
            || if(start_position + {{ max_length - 2 }} <= length(sentence_text), '…', ''),
            '^(…)\S{0,20} | \S{0,20}(…)$', '\1\2', 'g'
        )
    {%- endset -%}
    {{ bind_variable(
        'sentence_text', mask_contacts(strip_quote_marks('trim(' ~ sentence ~ ", ' ' || chr(13))")),
        'case when length(sentence_text) <= ' ~ max_length ~ ' then sentence_text else ' ~ bind_variable('start_position', start_position, truncated_sentence) ~ ' end',
    ) }}
{%- endmacro %}


{#
    The distinct rows of `relation`, each with its review's `text`, to quote from. `distinct` packs
    the few rows into full vectors, since DuckDB recompiles extract_quote's patterns for each vector.
#}
{% macro join_texts(relation) -%}
    (select distinct * from {{ relation }} inner join (select review_key, text from {{ ref('starwords', 'stg_reviews') }}) using (review_key))
{%- endmacro %}


{# Some exports leave quotation marks around a whole review. Those within a sentence are preserved. #}
{% macro strip_quote_marks(sentence) -%}
    regexp_replace({{ sentence }}, '^"([^"]*)"?$|^([^"]*)"$', '\1\2')
{%- endmacro %}


{# A sentence in lower case, with a space at each end and in place of each punctuation character. #}
{% macro replace_punctuation(sentence) -%}
    ' ' || regexp_replace(lower({{ sentence }}), '[^\p{L}\p{M}\p{N}'' ]', ' ', 'g') || ' '
{%- endmacro %}
