select * from classifier_confusion
