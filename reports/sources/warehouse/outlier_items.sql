select
    item_id,
    item_name,
    review_count,
    adjusted_stars,
    standing,
    row_number() over (partition by standing order by abs(adjusted_stars - overall_stars) desc, item_id asc) as row_rank
from _items
where standing <> 'typical'
qualify row_rank <= 50
