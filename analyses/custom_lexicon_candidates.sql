-- Frequent words with a learned weight, whose AFINN value is missing or has the opposite sign.
-- The first two columns have the format of a file for the var `lexicons`.
with

common_words as (
    select
        term as word,
        round(weight, 2) as value,
        use_count,
        {{ ref('starwords', 'sentiment_score') }}(term, 'afinn165') as afinn_value
    from {{ ref('starwords', 'term_weights') }}
    where not contains(term, ' ') and use_count >= 20
)

select * from common_words
where sign(value) <> sign(afinn_value)
order by abs(value) desc, word asc
limit 50
