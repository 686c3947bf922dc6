with

reviews as (
    select * from {{ ref('starwords', 'int_recent_reviews') }}
    where is_sampled
),

periods as (
    select
        item_id,
        period,
        sum(count(*)) over later_periods as after_count,
        sum(count(*)) over all_periods - after_count as before_count,
        sum(sum(word_count)) over later_periods as after_word_count,
        sum(sum(word_count)) over all_periods - after_word_count as before_word_count
    from reviews
    group by item_id, period
    window
        all_periods as (partition by item_id),
        later_periods as (partition by item_id order by period desc nulls last)
    qualify least(before_count, after_count) >= 5
),

complaints as (
    select
        item_id,
        topic_key,
        period,
        count(*) as complaint_count,
        sum(count(*)) over (partition by item_id, topic_key) as total_complaint_count
    from reviews
    inner join {{ ref('starwords', 'int_text_topics') }} as text_topics using (text_hash)
    where text_topics.sentiment = 'negative'
    group by item_id, topic_key, period
    qualify total_complaint_count >= 5
    union all by name
    select * from {{ ref('starwords', 'int_expected_complaints') }}
),

splits as (
    select
        periods.*,
        complaints.topic_key,
        coalesce(sum(complaint_count) filter (where complaints.period >= periods.period), 0)
            as after_complaints,
        sum(complaint_count) - after_complaints as before_complaints,
        sum(if(complaints.period >= periods.period, expected_count, 0)) as after_expected,
        sum(expected_count) - after_expected as before_expected
    from periods
    inner join complaints on periods.item_id is not distinct from complaints.item_id
    group by all
    having sum(complaint_count) > 0
),

-- Longer reviews or a new low-rated item also raise complaints. A change must exceed both effects.
complaint_shares as (
    select
        *,
        before_complaints / before_count as before,
        after_complaints / after_count as after,
        (after_word_count + 1) / after_count / ((before_word_count + 1) / before_count)
            as length_ratio,
        (after_expected + 1e-3) / after_count / ((before_expected + 1e-3) / before_count)
            as item_mix_ratio,
        after_count * if(after > before, greatest(length_ratio, item_mix_ratio, 1), 1)
            as after_exposure,
        before_count / if(after > before, 1, least(length_ratio, item_mix_ratio, 1))
            as before_exposure,
        if(
            after > before,
            after_complaints / after_exposure >= 1.5 * before,
            before_complaints / before_exposure >= 1.5 * after
        ) as has_large_effect
    from splits
)

select
    item_id,
    topic_key,
    period as since,
    before_count,
    after_count,
    before,
    after,
    has_large_effect,
    case
        when has_large_effect then {{ compute_g_test_p_value(
            'after_complaints', 'after_exposure', 'before_complaints', 'before_exposure'
        ) }}
        else 1
    end as p_value
from complaint_shares
