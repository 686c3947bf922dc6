-- The mean stars of the reviews that mention each topic. Edit the list in `topics`.
with

topics as (
    select unnest(['price', 'quality', 'size', 'service', 'room', 'delivery']) as topic
),

reviews as (
    select
        stars,
        {{ ref('starwords', 'tokenize') }}(text) as words
    from {{ ref('starwords', 'reviews') }}
    where stars is not null
)

select
    topics.topic,
    count(*) as review_count,
    round(avg(reviews.stars), 2) as mean_stars,
    round(
        avg(reviews.stars) - (select avg(stars) from {{ ref('starwords', 'reviews') }}), 2
    ) as stars_vs_mean
from reviews
inner join topics on list_contains(reviews.words, topics.topic)
group by topics.topic
order by stars_vs_mean, topics.topic
