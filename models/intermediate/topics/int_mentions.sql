with

matches as (
    {{ find_phrases(ref('starwords', 'int_sentences'), ref('starwords', 'int_topic_terms')) }}
),

covered_words as (
    select
        sentence_key,
        unnest([word_number, word_number + 1]) as word_number,
        1 as term_words
    from matches
    where term_words = 2
)

select
    sentence_key,
    word_number as first_word,
    word_number + term_words - 1 as last_word,
    topic_key,
    variant_key
from matches
{% if not get_setting('topics') %}
    -- A phrase such as "room service" suppresses the matches of "room" and "service".
    anti join covered_words using (sentence_key, word_number, term_words)
{% endif %}
