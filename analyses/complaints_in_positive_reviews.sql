-- The 25 positive reviews with the most negative words.
select
    reviews.review_id,
    reviews.stars,
    scores.negative_words,
    reviews.text
from {{ ref('starwords', 'reviews') }} as reviews
inner join {{ ref('starwords', 'review_scores') }} as scores using (review_id)
where scores.scorer = 'rules_tuned' and reviews.sentiment = 'positive' and scores.negative_words > 0
order by scores.negative_words desc, reviews.review_id asc
limit 25
