{#
    A query with a row for each of `texts` (text_hash) and each word or pair of words in
    it that could describe a complaint. `spelling` is one way in which the text spells that `term`.
#}
{% macro select_complaint_terms(texts) -%}
    with

    token_lists as (
        select text_hash, string_split(lower(text), ' ') as tokens from ({{ select_clause_texts(texts) }})
    ),

    word_pairs as (
        select text_hash, unnest(tokens) as first_word, unnest(tokens[2:]) as second_word from token_lists
    ),

    -- Digits and commas sort before letters.
    occurrences as (
        select
            text_hash,
            first_word,
            second_word,
            coalesce(word_1.lemma, first_word) as first_lemma,
            coalesce(word_2.lemma, second_word) as second_lemma,
            word_1.word_class is null as is_word,
            second_word >= 'a' and (word_2.word_class is null or (word_2.word_class = 'phrase_part' and is_word)) as is_pair
        from word_pairs
        left join {{ hint_build_side(ref('starwords', 'int_word_classes')) }} as word_1 on first_word = word_1.word
        left join {{ hint_build_side(ref('starwords', 'int_word_classes')) }} as word_2 on second_word = word_2.word
        where first_word >= 'a' and word_1.word_class is distinct from 'ignored'
    )

    select text_hash, first_lemma as term, min(first_word) as spelling
    from occurrences
    where is_word
    group by text_hash, first_lemma
    union all
    select text_hash, first_word || ' ' || second_lemma, first_word || ' ' || min(second_word)
    from occurrences
    where is_pair
    group by text_hash, first_word, second_lemma
{%- endmacro %}
