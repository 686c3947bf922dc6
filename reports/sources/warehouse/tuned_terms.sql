select * from tuned_terms
