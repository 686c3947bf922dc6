select * from rating_terms where term_rank <= 12
