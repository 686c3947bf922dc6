select * from sample_precision
