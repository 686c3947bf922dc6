with

anchors as (
    select distinct
        term_key,
        anchor_position
    from {{ ref('starwords', 'int_term_variants') }}
)

select
    terms.term,
    terms.cue,
    terms.value,
    terms.effect,
    terms.reach,
    cast(anchors.anchor_position as integer) as anchor_position
from {{ ref('starwords', 'int_scorer_terms') }} as terms
inner join {{ ref('starwords', 'int_scorers') }} as scorers using (scorer_key)
inner join anchors using (term_key)
where scorers.scorer = 'rules_tuned'
order by terms.term, terms.cue
