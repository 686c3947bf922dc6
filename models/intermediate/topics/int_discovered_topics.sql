with

ranked_topics as (
    select * from {{ ref('starwords', 'int_ranked_topics') }}
),

model_topics as (
    select * from {{ ref('starwords', 'int_model_topics') }}
),

-- Sampling noise changes a few ranked topics in each update, which would change all topic scores.
topic_overlap as (
    select
        count(*) filter (where topic_rank is not null and model_topics.term is not null)
        >= 0.9 * greatest(count(topic_rank), count(model_topics.term))
        and count(*) filter (where topic_rank <= 20 and model_topics.term is null) = 0
            as is_similar
    from ranked_topics
    full join model_topics on ranked_topics.term = model_topics.term
)

select term from model_topics
inner join topic_overlap on is_similar
union all
select term from ranked_topics
inner join topic_overlap on not is_similar
