with

candidates as (
    select * from {{ ref('starwords', 'int_topic_candidates') }}
),

-- "This dryer" and "this hotel" name the item, not an aspect of it.
item_terms as (
    select coalesce(list(term), []) as item_words
    from candidates
    where demonstrative_share >= 0.1
),

nouns as (
    select candidates.*
    from candidates
    cross join item_terms
    where
        noun_share >= 0.12 and opinion_share >= 0.1
        and not list_has_any(item_words, list_append(lemmas, term))
    -- A proper name is capitalised far more often than the median noun, which in German always is.
    qualify capitalized_share < median(capitalized_share) over () + 0.3
),

phrases as (
    select
        unnest(lemmas) as term,
        use_count
    from nouns
    where len(lemmas) = 2
),

-- "Desk" is not a separate topic if it occurs mostly in "front desk".
subsumed_words as (
    select words.term
    from nouns as words
    inner join phrases on words.term = phrases.term and phrases.use_count >= 0.6 * words.use_count
)

select
    term,
    row_number() over (order by text_count * sqrt(opinion_share) desc, term asc) as topic_rank
from nouns
anti join subsumed_words using (term)
qualify topic_rank <= 40
