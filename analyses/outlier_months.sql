-- Months whose 95% interval excludes the item's overall mean_score.
-- The false positive rate is 5%, so look for consecutive months and a large score_change.
select
    months.item_id,
    months.review_month,
    months.review_count,
    round(months.mean_score - items.mean_score, 2) as score_change
from {{ ref('starwords', 'item_sentiment_by_month') }} as months
inner join {{ ref('starwords', 'item_sentiment') }} as items using (item_id, scorer)
where scorer = 'rules_tuned' and items.mean_score not between months.score_low and months.score_high
order by abs(score_change) desc, months.item_id asc, months.review_month asc
limit 25
