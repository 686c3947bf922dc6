with

item_reviews as (
    select
        review_key,
        'items' as family,
        item_id as group_name,
        stars
    from {{ ref('starwords', 'int_reviews') }}
    where item_id is not null
),

group_counts as (
    select
        group_name,
        count(*) as review_count,
        sum(stars) / count(stars) as mean_stars
    from item_reviews
    group by group_name
),

modal_names as (
    select
        item_id as group_name,
        item_name
    from {{ ref('starwords', 'stg_reviews') }}
    where item_name is not null
    group by item_id, item_name
    qualify row_number() over (partition by item_id order by count(*) desc, item_name asc) = 1
),

comparisons as (
    {{ compare_groups('item_reviews') }}
)

select
    group_counts.group_name as item_id,
    coalesce(modal_names.item_name, group_counts.group_name) as item_name,
    group_counts.review_count,
    coalesce(comparisons.distinct_texts, 0) as distinct_texts,
    group_counts.mean_stars,
    comparisons.adjusted_stars,
    comparisons.stars_low,
    comparisons.stars_high,
    comparisons.overall_stars,
    coalesce(comparisons.standing, 'typical') as standing
from group_counts
left join modal_names using (group_name)
left join comparisons using (group_name)
