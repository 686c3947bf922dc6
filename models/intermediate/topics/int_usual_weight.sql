with

weight_scale as (
    select round(sqrt(avg(weight * weight)), 6) as usual_weight
    from {{ ref('starwords', 'int_sampled_words') }} as words
    inner join {{ ref('starwords', 'int_term_weights') }} as weights on words.word = weights.term
)

{{ select_fitted_rows('weight_scale') }}
