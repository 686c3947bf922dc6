select item_complaints.*, item_name, _items.review_count as item_review_count
from item_complaints
inner join _items using (item_id)
where has_details and not is_variant
qualify row_number() over (
    partition by item_id order by item_complaints.review_count - expected_count desc, term asc
) <= 10
