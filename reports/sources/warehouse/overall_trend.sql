-- Periods with a low review_count are excluded, because their means are noisy.
select * exclude (item_id) replace (strftime(period_start, '%Y-%m') as period_start)
from star_trends
where item_id is null
qualify review_count >= least(20, avg(review_count) over () / 5)
