select * replace (strftime(first_date, '%b %Y') as first_date, strftime(last_date, '%b %Y') as last_date) from corpus_summary
