select * from accuracy_by_length
