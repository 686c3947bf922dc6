with

sampled_matches as (
    select matches.*
    from {{ ref('starwords', 'int_sampled_matches') }} as matches
    inner join {{ ref('starwords', 'int_term_samples') }} as samples using (text_key)
    where samples.is_in_general_sample
),

hits as (
    {{ score_matches('sampled_matches', ref('starwords', 'int_scorers')) }}
),

totals as (
    select
        scorer,
        term,
        count(*) as hit_count,
        {{ round_score('sum(value)') }} as total_score
    from hits
    group by all
)

select
    *,
    cast(row_number() over (
        partition by scorer, sign(total_score) order by abs(total_score) desc, term asc
    ) as integer) as term_rank
from totals
where total_score <> 0
qualify term_rank <= 50
order by scorer, term_rank, term
