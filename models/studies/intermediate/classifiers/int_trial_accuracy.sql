select
    trial_id,
    fits.task,
    purpose,
    model,
    family,
    train_reviews,
    train_accuracy,
    fit_seconds,
    sum(review_count) as test_reviews,
    sum(if(actual = predicted, review_count, 0)) as correct_reviews
from {{ ref('starwords', 'int_trial_fits') }} as fits
inner join {{ ref('starwords', 'int_trial_confusion') }} using (trial_id, model)
group by all
