with

-- A million words are enough to find a corpus's most frequent topics.
sampled_texts as (
    select text_hash
    from {{ ref('starwords', 'int_counted_reviews') }}
    where is_first_copy
    qualify
        sum(word_count) over (order by {{ compute_sample_key('topic_sample', 'text_hash') }})
        - word_count < 1000000
),

clauses as (
    select
        text_hash,
        trim(unnest(string_split(text, ' , '))) as clause
    from ({{ select_clause_texts('sampled_texts') }})
),

word_lists as (
    select
        text_hash,
        string_split(lower(clause), ' ') as words,
        string_split(clause, ' ') as cased_words
    from clauses
    where clause <> ''
)

select
    text_hash,
    unnest(list_prepend(null, words[:-2])) as previous_word,
    unnest(words) as word,
    unnest(words[2:]) as second_word,
    unnest(words[3:]) as third_word,
    regexp_matches(unnest(cased_words), '^\p{Lu}\p{Ll}') as is_capitalized
from word_lists
