with

reviews as (
    select
        reviews.review_key,
        reviews.review_id,
        reviews.item_id,
        reviews.review_date,
        reviews.text_hash,
        reviews.word_count,
        reviews.stars,
        {{ coalesce_stars('reviews', 'predictions') }} as imputed_stars,
        coalesce(reviews.sentiment, predictions.predicted_sentiment) as sentiment,
        -- Keeping the earliest copy would remove short positive texts from recent months.
        {{ compute_sample_key(
            'counted_copy', 'reviews.text_hash', 'reviews.item_id', 'reviews.review_date',
            'reviews.stars', 'reviews.sentiment'
        ) }} as sample_order
    from {{ ref('starwords', 'int_reviews') }} as reviews
    left join {{ ref('starwords', 'int_predictions') }} as predictions using (review_key)
),

unique_reviews as (
    select
        * exclude (sample_order),
        row_number() over (partition by text_hash order by sample_order, review_id) = 1
            as is_first_copy
    from reviews
    qualify row_number() over (partition by text_hash, item_id order by sample_order, review_id) = 1
),

sampling_rate as (
    select {{ var('max_topic_words') }} / greatest(sum(word_count), 1) as rate
    from unique_reviews
    where is_first_copy
)

select
    unique_reviews.*,
    {{ compute_sample_key('read_for_topics', 'text_hash') }} / pow(2, 64) <= rate as is_sampled
from unique_reviews
cross join sampling_rate
