with

polar_reviews as (
    select * from {{ ref('starwords', 'int_term_samples') }}
    where is_in_polar_sample
),

matches as (
    select * from {{ ref('starwords', 'int_sampled_matches') }}
    semi join polar_reviews using (text_key)
),

tuned_scorer as (
    select scorers.*
    from {{ ref('starwords', 'int_scorers') }} as scorers
    inner join {{ ref('starwords', 'int_scorer_coverage') }} using (scorer)
    where scorer = 'rules_tuned' and fits_language
),

unnegated_matches as (
    select distinct
        text_key,
        term,
        base_value
    from ({{ score_matches('matches', 'tuned_scorer') }})
    where not is_negated and abs(base_value) >= 0.5
),

corpus as (
    select
        count(*) as total_reviews,
        count(*) filter (where is_negative) as total_negatives
    from polar_reviews
),

terms as (
    select
        term,
        base_value as value,
        count(*) as review_count,
        count(*) filter (where is_negative) as negatives,
        review_count - negatives as positives,
        total_negatives - negatives as other_negatives,
        total_reviews - review_count - other_negatives as other_positives,
        -- Woolf's interval of the odds ratio, with a half added to each count.
        ln((negatives + 0.5) / (positives + 0.5))
        - ln((other_negatives + 0.5) / (other_positives + 0.5)) as log_odds_ratio,
        {{ get_critical_z() }} * sqrt(
            1 / (negatives + 0.5) + 1 / (positives + 0.5)
            + 1 / (other_negatives + 0.5) + 1 / (other_positives + 0.5)
        ) as margin
    from unnegated_matches
    inner join polar_reviews using (text_key)
    cross join corpus
    group by term, base_value, total_reviews, total_negatives
    having review_count >= greatest({{ get_min_sample_size() }}, total_reviews / 100)
)

select
    term,
    value,
    review_count,
    negatives / review_count as negative_share,
    other_negatives / (other_negatives + other_positives) as usual_negative_share
from terms
-- A negative term should at least double the odds of a negative rating, and a positive lower them.
where if(value < 0, log_odds_ratio + margin < ln(2), log_odds_ratio - margin > 0)
order by review_count desc, term asc
