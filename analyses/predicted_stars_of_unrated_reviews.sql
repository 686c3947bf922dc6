-- The distribution of predicted_stars over the reviews without a rating.
select
    predictions.predicted_stars,
    count(*) as review_count,
    round(avg(predictions.positive_probability), 3) as mean_positive_probability
from {{ ref('starwords', 'reviews') }} as reviews
inner join {{ ref('starwords', 'review_predictions') }} as predictions using (review_id)
where reviews.sentiment is null
group by predictions.predicted_stars
order by predictions.predicted_stars
