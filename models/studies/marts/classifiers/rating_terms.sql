with

term_occurrences as (
    select
        label,
        unnest(term_ids) as term_id
    from {{ ref('starwords', 'int_review_terms') }}
    inner join {{ ref('starwords', 'int_training_reviews') }} using (review_key)
),

use_counts as (
    select
        label,
        term_id,
        count(*) as use_count
    from term_occurrences
    group by all
),

compared_counts as (
    select
        use_counts.*,
        term,
        if(is_pair, 'pair', 'word') as term_kind,
        has_stop_word,
        sum(use_counts.use_count) over (partition by term_id) - use_counts.use_count as other_count,
        sum(use_counts.use_count) over (partition by is_pair, label) as label_total,
        sum(use_counts.use_count) over (partition by is_pair) - label_total as other_total
    from use_counts
    inner join {{ ref('starwords', 'int_vocabulary') }} using (term_id)
    where is_common
),

-- The z-score of the log ratio between a term's rate in this rating and in all the others.
scored_terms as (
    select
        *,
        ln((use_count + 0.5) / (label_total + 0.5) / (other_count + 0.5) * (other_total + 0.5))
        / sqrt(1 / (use_count + 0.5) + 1 / (other_count + 0.5)) as distinctiveness
    from compared_counts
),

candidates as (
    select
        *,
        'commonest' as ranking,
        use_count as ranking_score
    from scored_terms
    where not has_stop_word
    union all
    select
        *,
        'distinctive' as ranking,
        distinctiveness as ranking_score
    from scored_terms
    where distinctiveness > 0
),

ranked_terms as (
    select
        stars,
        sentiment,
        ranking,
        term_kind,
        row_number() over (
            partition by label, ranking, term_kind order by ranking_score desc, term asc
        ) as term_rank,
        term,
        use_count,
        distinctiveness,
        false as is_carried_over
    from candidates
    inner join {{ ref('starwords', 'rating_intercepts') }} using (label)
    qualify term_rank <= 25
)

{{ select_fitted_rows('ranked_terms') }}
