select item_id, item_name, item_review_count, term, review_count, expected_count, quote
from _ranked_complaints
qualify row_number() over (partition by item_id order by review_count - expected_count desc, term asc) <= 3
order by item_review_count desc, item_id asc, review_count desc, term asc
limit 100
