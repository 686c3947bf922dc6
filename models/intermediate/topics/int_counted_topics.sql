select
    reviews.review_key,
    reviews.item_id,
    reviews.review_date,
    reviews.is_first_copy,
    topics.topic,
    text_topics.sentiment = 'negative' as is_complaint,
    text_topics.sentiment = 'positive' as is_positive,
    text_topics.score,
    text_topics.sentence_number,
    topics.term
from {{ ref('starwords', 'int_text_topics') }} as text_topics
inner join {{ ref('starwords', 'int_counted_reviews') }} as reviews using (text_hash)
inner join {{ ref('starwords', 'int_topic_terms') }} as topics using (variant_key)
