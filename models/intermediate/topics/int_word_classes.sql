with

non_initial_words as (
    select * from {{ ref('starwords', 'int_sampled_words') }}
    where previous_word is not null
),

capitalization as (
    select avg(cast(is_capitalized as integer)) as capitalized_share from non_initial_words
),

-- If many words are capitalised, as in German, a capital doesn't indicate a proper name.
proper_names as (
    select
        word,
        true as is_name
    from non_initial_words
    cross join capitalization
    where capitalized_share < 0.15
    group by word
    having count_if(is_capitalized) >= greatest(2, 0.6 * count(*))
),

negators as (
    select
        word,
        true as is_negator
    from {{ ref('starwords', 'rule_words') }}
    where role = 'negator'
)

select
    word,
    coalesce(lemma, word) as lemma,
    case
        when is_negator then 'negator'
        when role in ('filler', 'modifier') then 'phrase_part'
        when role is not null or is_name then 'ignored'
    end as word_class
from {{ ref('starwords', 'int_word_forms') }}
full join {{ ref('starwords', 'int_common_words') }} using (word)
full join proper_names using (word)
full join negators using (word)
