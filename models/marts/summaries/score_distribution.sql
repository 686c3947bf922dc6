with

score_counts as (
    select
        scores.scorer,
        coalesce(reviews.sentiment, 'unrated') as review_group,
        scores.score,
        count(*) as review_count
    from {{ ref('starwords', 'int_review_scores') }} as scores
    inner join {{ ref('starwords', 'int_reviews') }} as reviews using (review_key)
    group by all
),

ranked_scores as (
    select
        *,
        sum(review_count) over (partition by scorer order by score)
        / sum(review_count) over (partition by scorer) as cumulative_share
    from score_counts
),

-- The bins cover the central 99% of the reviews, so that an outlier can't inflate bin_width.
score_ranges as (
    select
        scorer,
        min(score) filter (where cumulative_share >= 0.005) as low_score,
        min(score) filter (where cumulative_share >= 0.995) as high_score,
        bool_and(score = round(score)) as is_integer
    from ranked_scores
    group by scorer
),

-- About 40 bins. Integer scores get an integer width, so each bin has as many distinct scores.
bins as (
    select
        *,
        case
            when high_score = low_score then 1
            when is_integer then ceil((high_score - low_score) / 40)
            else pow(2, ceil(log2((high_score - low_score) / 40)))
        end as bin_width
    from score_ranges
),

bin_counts as (
    select
        score_counts.scorer,
        score_counts.review_group,
        bins.bin_width,
        floor(least(greatest(score_counts.score, bins.low_score), bins.high_score) / bins.bin_width)
        * bins.bin_width as bin_start,
        cast(sum(score_counts.review_count) as bigint) as review_count
    from score_counts
    inner join bins using (scorer)
    group by all
)

select
    scorer,
    review_group,
    bin_start,
    bin_width,
    review_count,
    review_count / sum(review_count) over (partition by scorer, review_group) as review_share
from bin_counts
