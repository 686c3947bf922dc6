select * from classifier_accuracy
