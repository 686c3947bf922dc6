select
    scores.scorer,
    reviews.stars,
    reviews.sentiment,
    {{ classify_sentiment('scores.score') }} as predicted_sentiment,
    count(*) as review_count
from {{ ref('starwords', 'int_review_scores') }} as scores
inner join {{ ref('starwords', 'int_rated_texts') }} as reviews using (review_key)
group by all
order by all
