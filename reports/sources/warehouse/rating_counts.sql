select * from rating_counts
