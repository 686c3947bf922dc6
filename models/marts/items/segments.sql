with

segment_reviews as (
    select
        review_key,
        segments.segment as family,
        segments.value as group_name,
        reviews.stars,
        reviews.review_date
    from {{ ref('starwords', 'stg_review_segments') }} as segments
    inner join {{ ref('starwords', 'int_reviews') }} as reviews using (review_key)
),

group_counts as (
    select
        family,
        group_name,
        count(*) as review_count,
        sum(stars) / count(stars) as mean_stars,
        quantile_disc(review_date, [0.25, 0.5, 0.75]) as date_quartiles
    from segment_reviews
    group by family, group_name
),

comparisons as (
    {{ compare_groups('segment_reviews') }}
)

select
    group_counts.family as segment,
    group_counts.group_name as value,
    group_counts.review_count,
    coalesce(comparisons.distinct_texts, 0) as distinct_texts,
    group_counts.mean_stars,
    comparisons.adjusted_stars,
    comparisons.stars_low,
    comparisons.stars_high,
    comparisons.overall_stars,
    coalesce(comparisons.standing, 'typical') as standing,
    group_counts.date_quartiles[1] as early_date,
    group_counts.date_quartiles[2] as median_date,
    group_counts.date_quartiles[3] as late_date
from group_counts
left join comparisons using (family, group_name)
