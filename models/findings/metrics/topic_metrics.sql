{%- set reviews = ref('starwords', 'int_counted_reviews') -%}

with

topic_rows as (
    select * from {{ ref('starwords', 'topics') }}
),

topic_input as (
    select
        {{ 'true' if get_setting('topics') else 'false' }} as are_user_defined,
        (select count(*) > 0 from {{ ref('starwords', 'int_common_words') }}) as has_common_words,
        (select count(*) > 0 from {{ ref('starwords', 'int_opinion_terms') }})
        or (select count(*) > 0 from {{ ref('starwords', 'int_weighted_terms') }}) as has_polarity,
        count(stars) > 0 as has_stars,
        not bool_and(is_sampled) as are_sampled,
        count(*) filter (where is_sampled) as sample_size
    from {{ reviews }}
    where is_first_copy
),

topic_lists as (
    select
        (list(topic order by review_count desc, topic asc) filter (where review_count > 0))[:5]
            as most_mentioned,
        (list(topic_rows order by -negative_count, topic) filter (where negative_count > 0))[:3]
            as most_negative,
        (list(topic_rows order by star_effect_high, topic) filter (
            where star_effect_high + (star_effect_high - star_effect) / 2 < 0
        ))[:3] as largest_star_effects,
        (list(topic_rows order by negative_count - positive_count, topic) filter (
            where positive_count > negative_count
        ))[:3] as most_positive
    from topic_rows
),

topics as (
    select * from topic_input cross join topic_lists
),

-- The template breaks ties in size, so every row that ties for a listed rank is included.
largest_changes as (
    select
        changes.*,
        items.item_name
    from {{ ref('starwords', 'changes') }} as changes
    left join {{ ref('starwords', 'items') }} as items using (item_id)
    qualify rank() over (partition by changes.is_worse order by changes.size desc) <= 5
),

changes as (
    select
        count(review_date) > 0 as has_dates,
        count(imputed_stars) > 0 as has_stars,
        (select count(*) from {{ ref('starwords', 'changes') }}) as change_count,
        array(
            select largest_changes from largest_changes
            where is_worse
            order by all
        ) as worse,
        array(
            select largest_changes from largest_changes
            where not is_worse
            order by all
        ) as better
    from {{ reviews }}
)

select
    topics,
    changes
from topics
cross join changes
