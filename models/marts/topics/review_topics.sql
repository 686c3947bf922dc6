select
    reviews.review_id,
    terms.topic,
    text_topics.score,
    text_topics.sentiment,
    {{ extract_quote('reviews.text', 'terms.term', 'text_topics.sentence_number') }} as quote
from {{ ref('starwords', 'int_text_topics') }} as text_topics
inner join {{ ref('starwords', 'int_topic_terms') }} as terms using (variant_key)
inner join {{ ref('starwords', 'stg_reviews') }} as reviews using (text_hash)
