{#
    A query for the positions (text_key, scorer_key, word_number) that a scorer's phrases cover.
    `counted_word_count` is the phrase's length at its first word, and 0 at its others.
    Where two phrases overlap, only the longer is kept or, at equal length, the first.
#}
{% macro get_phrase_positions(matches, scorer_terms) -%}
    with

    phrases as (
        select text_key, scorer_key, word_number as first_word, term_words
        from {{ matches }}
        inner join {{ hint_build_side(scorer_terms, where='term_words > 1') }} using (term_key)
    ),

    phrase_words as (
        select text_key, scorer_key, first_word, term_words, first_word + position - 1 as word_number
        from ({{ explode_list(
            'phrases', generate_sequence('term_words'), ['text_key', 'scorer_key', 'first_word', 'term_words']
        ) }})
    ),

    overlapped_phrases as (
        select text_key, scorer_key, phrase_words.first_word, phrase_words.term_words
        from phrase_words
        inner join phrase_words as other_phrases using (text_key, scorer_key, word_number)
        where
            other_phrases.term_words > phrase_words.term_words
            or (other_phrases.term_words = phrase_words.term_words and other_phrases.first_word < phrase_words.first_word)
    )

    select text_key, scorer_key, word_number, if(word_number = first_word, term_words, 0) as counted_word_count
    from phrase_words
    anti join overlapped_phrases using (text_key, scorer_key, first_word, term_words)
{%- endmacro %}


{# Whether a term counts, once it is joined to get_phrase_positions(). Outside phrases, only single words count. #}
{% macro is_counted() -%}
    term_words = coalesce(counted_word_count, 1)
{%- endmacro %}
