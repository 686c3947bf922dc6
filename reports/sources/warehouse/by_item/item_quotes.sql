select item_id, reading_order, strftime(review_date, '%b %Y') as month, stars, topics, quote
from reviews_to_read
inner join _items using (item_id)
where has_details
