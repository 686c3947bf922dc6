with

sentences as (
    select * from {{ ref('starwords', 'int_sentences') }}
    semi join {{ ref('starwords', 'int_mentions') }} using (sentence_key)
),

scorer as (
    select * from {{ ref('starwords', 'int_scorers') }}
    semi join {{ ref('starwords', 'int_topic_scorer') }} using (scorer)
),

matches as (
    {{ find_matches('(select sentence_key as text_key, text from sentences)') }}
),

cue_words as (
    select * from {{ ref('starwords', 'int_weighted_terms') }}
    union all by name
    select
        word as term,
        role
    from {{ ref('starwords', 'int_common_words') }}
    where role in ('contrast', 'conjunction')
),

comma_sentences as (
    select * from sentences
    where contains(text, ', ')
),

tokens as (
    {{ explode_list('comma_sentences', "string_split(text, ' ')", ['sentence_key']) }}
)

select
    text_key as sentence_key,
    word_number,
    value
from ({{ score_matches('matches', 'scorer') }})
union all by name
select
    sentence_key,
    word_number,
    value,
    role
from ({{ find_phrases('sentences', 'cue_words') }})
union all by name
-- A clause begins at the word after a comma.
select
    sentence_key,
    position as word_number,
    'comma' as role
from tokens
where ends_with(element, ',')
