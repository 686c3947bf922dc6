{#
    A lexicon entry as the words that it matches, with spaces between. It is null for an entry
    that isn't a sequence of words, so `a+` and `f**k` never become `a` and `f k`, and for an elongated
    one, so `yeees` doesn't give its value to `yes`. Where the SQL `allows_symbols` is true, an entry may
    also be an emoji, an emoticon, a hashtag or a rating such as 10/10.
#}
{% macro normalize_term(entry, allows_symbols='false') -%}
    {%- set word_pattern = "[\\p{L}\\p{M}\\p{Nd}]+" -%}
    {%- set word_sequence_pattern = "^" ~ word_pattern ~ "(?:(?: +|[-'’])" ~ word_pattern ~ "|[.,][0-9]+)*$" -%}
    {%- set validated_term -%}
        case
            when {{ matches_regexp(entry, get_elongation_rules()[0].pattern) }} then null
            when {{ matches_regexp(entry, word_sequence_pattern) }} then term_text
            when not ({{ allows_symbols }}) then null
            when {{ matches_regexp(entry, '^(?:#' ~ word_pattern ~ '|[0-9.]+/(?:5|10))$') }} then term_text
            when {{ matches_regexp('term_text', '^' ~ get_character_classes().emoji ~ '$') }} then term_text
        end
    {%- endset -%}
    {{ bind_variable('term_text', "concat_ws(' ', " ~ tokenize_text(entry) ~ ')', validated_term) }}
{%- endmacro %}
