select item_id, item_name, review_count, adjusted_stars, verdict, is_above from _items
