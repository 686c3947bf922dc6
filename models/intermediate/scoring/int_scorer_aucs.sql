with

scores as (
    select
        review_key,
        sentiment = 'positive' as is_positive,
        1 as text_share,
        scorer as method,
        score
    from {{ ref('starwords', 'int_text_scores') }}
    inner join {{ ref('starwords', 'int_rated_texts') }} using (text_hash)
    where sentiment <> 'neutral'
)

select
    method as scorer,
    * exclude (method)
from ({{ compare_aucs('scores', baseline="'rules_tuned'") }})
