{{ config(meta={'parameters': ['review_text', 'scorer_name']}) }}

select {{ round_score('sum(term_values.value)') }} as score
from (
    -- A null text has no score.
    select 0 as value
    where review_text is not null and scorer_name is not null
    union all
    select matches.value
    from ({{ score_text('cast(review_text as string)', 'scorer_name') }}) as matches
) as term_values
