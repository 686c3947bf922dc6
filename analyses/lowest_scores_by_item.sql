-- The three reviews of each item with the lowest negative scores, including unrated reviews.
select
    reviews.item_id,
    reviews.review_id,
    reviews.stars,
    scores.score,
    reviews.text
from {{ ref('starwords', 'reviews') }} as reviews
inner join {{ ref('starwords', 'review_scores') }} as scores using (review_id)
where scores.scorer = 'rules_tuned' and scores.score < 0 and reviews.item_id is not null
qualify row_number() over (partition by reviews.item_id order by scores.score, review_id) <= 3
order by reviews.item_id, scores.score, reviews.review_id
