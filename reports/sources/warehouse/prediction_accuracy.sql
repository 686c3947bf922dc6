select * from prediction_accuracy
