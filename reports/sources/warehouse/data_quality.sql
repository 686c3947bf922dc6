select * from data_quality
