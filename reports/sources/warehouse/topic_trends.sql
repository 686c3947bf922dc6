-- Periods with a low review_count are excluded, because their intervals would dominate the y axis.
select * replace (strftime(period_start, '%Y-%m') as period_start)
from topic_trends
semi join _topics using (topic)
qualify review_count >= least(100, avg(review_count) over () / 5)
