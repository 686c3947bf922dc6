select topic, sentiment, quote_rank, _items.item_id, item_name, strftime(review_date, '%b %Y') as month, stars, quote
from topic_quotes
semi join _topics using (topic)
left join _items using (item_id)
