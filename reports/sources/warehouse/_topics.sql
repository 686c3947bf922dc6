select * from topics where review_count > 0 order by review_count desc, topic asc limit 200
