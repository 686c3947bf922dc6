with

scorers as (
    select * from {{ ref('starwords', 'int_scorers') }}
),

lexicon_terms as (
    select * from {{ ref('starwords', 'int_lexicon_terms') }}
),

scorer_lexicons as (
    {{ explode_list('scorers', split_text('lexicons'), ['scorer_key']) }}
),

combined_terms as (
    select
        scorer_lexicons.scorer_key,
        lexicon_terms.term,
        sum(
            lexicon_terms.value
            * coalesce(try_cast(split_part(scorer_lexicons.element, '*', 2) as double), 1)
        ) as value
    from scorer_lexicons
    inner join lexicon_terms
        on split_part(scorer_lexicons.element, '*', 1) = lexicon_terms.lexicon
    group by all
),

expression_terms as (
    select
        scorers.scorer_key,
        expressions.term,
        avg(expressions.value) as value,
        max(expressions.effect) as effect,
        max(expressions.reach) as reach
    from scorers
    inner join {{ ref('starwords', 'int_expressions') }} as expressions
        on contains(' ' || scorers.expression_lists || ' ', ' ' || expressions.list_name || ' ')
    group by all
),

custom_terms as (
    select
        scorers.scorer_key,
        lexicon_terms.term,
        lexicon_terms.value
    from scorers
    inner join lexicon_terms
        on
            scorers.scorer = 'rules_tuned'
            and lexicon_terms.lexicon = '{{ get_custom_lexicon_name() }}'
),

terms as (
    select
        scorer_key,
        term,
        coalesce(custom_terms.value, expression_terms.value, combined_terms.value, 0) as value,
        expression_terms.effect,
        expression_terms.reach,
        custom_terms.value is not null as is_custom
    from combined_terms
    full join expression_terms using (scorer_key, term)
    full join custom_terms using (scorer_key, term)
),

-- An ambiguous word becomes one term for each cue that it may follow.
cued_terms as (
    select
        terms.*,
        coalesce(ambiguous_words.cue, '') as cue
    from terms
    inner join scorers using (scorer_key)
    left join {{ ref('starwords', 'ambiguous_words') }} as ambiguous_words
        on terms.term = ambiguous_words.word and scorers.resolves_ambiguity and not terms.is_custom
    where terms.term is not null
)

select
    scorer_key,
    cast(dense_rank() over (order by term, cue) as integer) as term_key,
    term,
    cue,
    {{ count_elements(split_text('term')) }} as term_words,
    value,
    effect,
    reach
from cued_terms
