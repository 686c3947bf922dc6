select item_id, term, review_count, expected_count, unhappy_count, quote from _ranked_complaints
