select * exclude (use_count) from term_weights
