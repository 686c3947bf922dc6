select
    label,
    stars,
    sentiment,
    train_reviews,
    class_share,
    intercept,
    label_weight,
    rules_weight,
    model
from {{ ref('starwords', 'int_rating_weights') }}
