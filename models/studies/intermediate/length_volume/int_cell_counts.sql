{%- set split_columns = 'design, repeat_number, length_quantile, is_held_out' -%}

with

balanced_scores as (
    select
        review_key,
        scorer,
        score
    from {{ ref('starwords', 'int_review_scores') }}
    semi join {{ ref('starwords', 'int_balanced_reviews') }} using (review_key)
),

-- Each score is sampled in every repeat, and grouping that many rows is fastest on integer keys.
splits as (
    select
        {{ split_columns }},
        cast(row_number() over () as integer) as split_key
    from {{ ref('starwords', 'int_cell_draws') }}
    group by {{ split_columns }}
),

distinct_scores as (
    select
        scorer,
        score,
        cast(row_number() over () as integer) as score_key
    from balanced_scores
    group by scorer, score
),

review_score_keys as (
    select
        review_key,
        list(score_key) as score_keys
    from balanced_scores
    inner join distinct_scores using (scorer, score)
    group by review_key
),

sampled_scores as (
    select
        split_key,
        first_step,
        is_positive,
        unnest(score_keys) as score_key
    from {{ ref('starwords', 'int_cell_draws') }}
    inner join splits using ({{ split_columns }})
    inner join review_score_keys using (review_key)
),

-- Volume steps are nested, so a cumulative count applies from first_step until next_step.
running_counts as (
    select
        split_key,
        score_key,
        first_step,
        lead(first_step, 1, {{ var('volume_steps') }} + 1) over steps as next_step,
        sum(count(*)) over steps as review_count,
        sum(count_if(is_positive)) over steps as positives
    from sampled_scores
    group by split_key, score_key, first_step
    window steps as (partition by split_key, score_key order by first_step)
)

select
    design,
    scorer,
    repeat_number,
    length_quantile,
    cast(unnest(range(first_step, next_step)) as integer) as volume_step,
    is_held_out,
    score,
    cast(positives as integer) as positives,
    cast(review_count - positives as integer) as negatives
from running_counts
inner join splits using (split_key)
inner join distinct_scores using (score_key)
