select star_trends.* replace (strftime(period_start, '%Y-%m') as period_start), overall_stars
from star_trends
inner join _items using (item_id)
where has_details
