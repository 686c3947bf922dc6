with

words as (
    select
        word,
        count(*) as use_count
    from {{ ref('starwords', 'int_sampled_words') }}
    group by word
),

-- A word that is nearly always plural, such as "fries" or "access", has the plural as its lemma.
inflection_pairs as (
    select
        forms.singular,
        forms.plural,
        if(plurals.use_count > 5 * singulars.use_count, forms.plural, forms.singular) as lemma,
        least(singulars.use_count, plurals.use_count) as min_count
    from ({{ select_inflections('words', 'word') }}) as forms
    inner join words as singulars on forms.singular = singulars.word
    inner join words as plurals on forms.plural = plurals.word
)

select
    word,
    first(lemma order by min_count desc, lemma asc) as lemma
from inflection_pairs
unpivot (word for form in (singular, plural))
group by word
