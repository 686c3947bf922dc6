-- Classes that a scorer never predicts are zero-filled, so that the matrix is complete.
with

confusion_counts as (
    select *, coalesce(cast(stars as string), sentiment) as rating from scorer_confusion
)

select
    scorer,
    rating,
    predicted_sentiment,
    coalesce(confusion_counts.review_count, 0) as review_count
from (select distinct scorer, rating from confusion_counts) as ratings
cross join (values ('negative'), ('neutral'), ('positive')) as classes (predicted_sentiment)
left join confusion_counts using (scorer, rating, predicted_sentiment)
