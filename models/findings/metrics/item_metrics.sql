with

items as (
    select * from {{ ref('starwords', 'items') }}
),

ranking as (
    select
        count(adjusted_stars) as item_count,
        count(adjusted_stars) > count(mean_stars) as has_imputed_stars,
        max(overall_stars) as overall_stars,
        count(*) filter (where standing = 'above') as above_count,
        count(*) filter (where standing = 'below') as below_count,
        (list(items order by -adjusted_stars, item_id) filter (where standing = 'above'))[:3]
            as top_items,
        (list(items order by adjusted_stars, item_id) filter (where standing = 'below'))[:3]
            as bottom_items
    from items
),

item_terms as (
    select
        item_id,
        max(unhappy_count) as negative_count,
        list(
            { 'term': term, 'review_count': review_count, 'expected_count': expected_count }
            order by review_count - expected_count desc, term asc
        )[:3] as top_terms
    from {{ ref('starwords', 'item_complaints') }}
    where not is_variant
    group by item_id
),

items_with_terms as (
    select * from items
    inner join item_terms using (item_id)
),

complaints as (
    select
        count(sentiment) > 0 as has_sentiment,
        count(distinct item_id) filter (where sentiment = 'negative') >= 2 as can_compare_items,
        (select count(*) from items_with_terms) as item_count,
        (
            select list(items_with_terms order by review_count desc, item_id asc)[:3]
            from items_with_terms
        ) as top_items
    from {{ ref('starwords', 'int_counted_reviews') }}
)

select
    ranking,
    complaints
from ranking
cross join complaints
