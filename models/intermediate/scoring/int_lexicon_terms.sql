-- depends_on: {{ ref('starwords', 'stg_validated_input') }}

select
    lexicon,
    term,
    {{ count_elements(split_text('term')) }} as term_words,
    round(avg(value), 6) as value
from {{ ref('starwords', 'stg_lexicon_entries') }}
where term is not null
group by lexicon, term
-- A word that is listed as both positive and negative counts as neither.
having not (min(value) < 0 and max(value) > 0)
