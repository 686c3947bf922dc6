with

weights as (
    select * from {{ ref('starwords', 'int_term_weights') }}
),

-- With a scorer, the weights are scaled down and its terms are excluded, since it handles negation.
value_scale as (
    select
        count(*) > 0 as has_scorer,
        if(has_scorer, 0.15, 0.3) as target_value
    from {{ ref('starwords', 'int_topic_scorer') }}
)

select
    term,
    round(target_value * weight / usual_weight, 3) as value
from weights
cross join {{ ref('starwords', 'int_usual_weight') }}
cross join value_scale
where
    usual_weight > 0 and abs(weight) >= 0.75 * usual_weight
    and not (has_scorer and contains(term, ' '))
    and term not in (select term from {{ ref('starwords', 'int_opinion_terms') }})
