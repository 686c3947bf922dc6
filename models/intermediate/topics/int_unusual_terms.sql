{%- set min_reviews = 3 -%}

with

negative_reviews as (
    select * from {{ ref('starwords', 'int_counted_reviews') }}
    where sentiment = 'negative' and item_id is not null and is_sampled
),

occurrences as (
    select
        terms.term,
        terms.spelling,
        negative_reviews.review_key,
        negative_reviews.item_id
    from ({{ select_complaint_terms('negative_reviews') }}) as terms
    inner join negative_reviews using (text_hash)
),

items as (
    select
        item_id,
        count(*) as negative_count,
        avg(word_count) as negative_mean_words,
        sum(count(*)) over () - negative_count as other_negative_count,
        sum(sum(word_count)) over () - sum(word_count) as other_word_count,
        -- Longer reviews contain more terms, so the exposure scales with word_count.
        greatest(
            negative_count, other_negative_count * sum(word_count) / nullif(other_word_count, 0)
        ) as exposure
    from negative_reviews
    group by item_id
    qualify least(negative_count, other_negative_count) >= {{ min_reviews }}
),

terms as (
    select
        term,
        count(*) as total_count
    from occurrences
    group by term
    having total_count >= {{ min_reviews }}
),

item_term_counts as (
    select
        item_id,
        term,
        count(*) as review_count
    from occurrences
    semi join terms using (term)
    group by item_id, term
    having review_count >= {{ min_reviews }}
),

frequent_terms as (
    select
        *,
        total_count - review_count as other_count,
        least(exposure * other_count / other_negative_count, negative_count) as expected_count
    from item_term_counts
    inner join items using (item_id)
    inner join terms using (term)
    where review_count >= 2 * expected_count
),

-- Every item is tested with every term, so the pairs that have no row here count as tests too.
tested_terms as (
    select
        *,
        {{ compute_g_test_p_value(
            'review_count', 'exposure', 'other_count', 'other_negative_count'
        ) }} / 2
        * (select count(*) from items) * (select count(*) from terms) / count(*) over () as p_value
    from frequent_terms
),

significant_terms as (
    select * from ({{ add_q_values('tested_terms') }})
    where q_value <= 0.05
)

select
    item_id,
    term,
    negative_count,
    negative_mean_words,
    review_count,
    expected_count,
    list(struct_pack(review_key, spelling) order by review_key) as occurrences
from significant_terms
inner join occurrences using (item_id, term)
group by all
