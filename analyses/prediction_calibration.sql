-- Calibration by probability bin. For a calibrated model, the last two columns are nearly equal.
select
    least(floor(10 * predictions.positive_probability), 9) / 10 as probability_from,
    count(*) as review_count,
    round(avg(predictions.positive_probability), 3) as predicted_positive_share,
    round(count_if(reviews.sentiment = 'positive') / count(*), 3) as actual_positive_share
from {{ ref('starwords', 'reviews') }} as reviews
inner join {{ ref('starwords', 'review_predictions') }} as predictions using (review_id)
where predictions.is_held_out and reviews.sentiment is not null
group by probability_from
order by probability_from
