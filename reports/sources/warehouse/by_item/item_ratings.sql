select * exclude (distinct_texts, standing) from _items
