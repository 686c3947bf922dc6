select * from rating_intercepts
