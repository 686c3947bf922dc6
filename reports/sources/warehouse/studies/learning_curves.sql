select * from learning_curves
