select * from scorer_terms where term_rank <= 12
