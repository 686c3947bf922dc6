with

unusual_terms as (
    select * from {{ ref('starwords', 'int_unusual_terms') }}
),

items as (
    select distinct
        item_id,
        negative_count
    from unusual_terms
),

positive_reviews as (
    select
        *,
        row_number() over (
            partition by item_id order by {{ compute_sample_key('happy_reviews', 'text_hash') }}
        ) as sample_rank
    from {{ ref('starwords', 'int_counted_reviews') }}
    inner join items using (item_id)
    where sentiment = 'positive' and is_sampled
    qualify sample_rank <= least(greatest(negative_count, 20), 100)
),

positive_counts as (
    select
        item_id,
        count(*) as positive_count,
        avg(word_count) as positive_mean_words
    from positive_reviews
    group by item_id
),

positive_term_counts as (
    select
        item_id,
        term,
        count(*) as positive_term_count
    from ({{ select_complaint_terms('positive_reviews') }})
    inner join positive_reviews using (text_hash)
    semi join unusual_terms using (item_id, term)
    group by item_id, term
),

occurrences as (
    select
        item_id,
        term,
        review_count,
        unnest(occurrences, max_depth := 2)  -- noqa: AL03
    from unusual_terms
),

-- Terms that are topics, and are complaints in at least half of their negative reviews.
complaint_topics as (
    select
        occurrences.item_id,
        occurrences.term
    from occurrences
    inner join {{ ref('starwords', 'int_counted_topics') }} as topics
        on occurrences.review_key = topics.review_key and occurrences.term = topics.topic
    group by occurrences.item_id, occurrences.term, occurrences.review_count
    having count_if(topics.is_complaint) >= occurrences.review_count / 2
)

-- A term with a similar rate in the item's positive reviews, such as its city, is not a complaint.
select
    item_id,
    term,
    negative_count,
    review_count,
    expected_count,
    unusual_terms.occurrences,
    complaint_topics.term is not null as is_complaint_topic
from unusual_terms
left join positive_counts using (item_id)
left join positive_term_counts using (item_id, term)
left join complaint_topics using (item_id, term)
where
    is_complaint_topic
    or positive_term_count is null
    or review_count / negative_count
    >= 2 * positive_term_count / positive_count
    * sqrt(greatest(negative_mean_words / positive_mean_words, 1))
