select
    trial_id,
    task,
    model,
    length_quantile,
    actual,
    predicted,
    count(*) as review_count
from {{ ref('starwords', 'int_trial_predictions') }}
group by all
