with

-- A sample of four million words contains the frequent terms, and bounds the memory usage.
sampled_reviews as (
    select text_hash
    from {{ ref('starwords', 'int_training_reviews') }}
    qualify sum(word_count) over (order by class_rank, label) - word_count < 4000000
),

word_lists as (
    select
        text_hash as text_key,
        words
    from ({{ select_words('sampled_reviews') }})
),

occurrences as (
    select
        text_key,
        unnest([word, word || ' ' || next_word]) as term
    from ({{ select_word_pairs('from word_lists') }})
),

review_terms as (
    select
        term,
        count(*) as occurrence_count
    from occurrences
    group by text_key, term
),

corpus_terms as (
    select
        term,
        cast(sum(occurrence_count) as bigint) as use_count,
        -- A model may be shared, and a rare term or one with four digits may identify someone.
        count(*) >= 5 and not regexp_matches(term, '(\p{Nd}.*){4}') as is_common
    from review_terms
    group by term
    having use_count > 1 and term is not null
    order by use_count desc, term asc
    limit 100000
),

stop_words as (
    select word from {{ ref('starwords', 'stop_words') }}
)

select
    cast(row_number() over (order by use_count desc, term asc) - 1 as integer) as term_id,
    term,
    coalesce(use_count, 0) as use_count,
    coalesce(is_common, false) as is_common,
    coalesce(is_common, false) or weight is not null as is_in_model,
    weight as pretrained_weight,
    contains(term, ' ') as is_pair,
    split_part(term, ' ', 1) in (select word from stop_words)
    or split_part(term, ' ', 2) in (select word from stop_words) as has_stop_word
from corpus_terms
full join {{ ref('starwords', 'stg_pretrained_terms') }} using (term)
