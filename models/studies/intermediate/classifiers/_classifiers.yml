models:
  - name: int_task_classes
    description: One row per classification task and class. `label` numbers the classes from low to high.
  - name: int_task_terms
    description: The rows of int_review_terms, and the same for the tasks' other reviews.
  - name: int_task_reviews
    description: >
      One row per task and review, with classes balanced in each partition. `class_rank` is
      the sampling order within task, class and partition, so `class_rank <= n` selects a smaller sample.
  - name: int_test_reviews
    description: One row per task and held-out review, with its length group for the polarity task.
  - name: int_trials
    description: >
      One row per training sample: the reviews of a task whose `class_rank` is from `first_rank` to
      `last_rank`. `purpose` is comparison, slow_comparison (Doc2Vec), feature_comparison or curve.
  - name: int_doc2vec_words
    description: One row per review that the Doc2Vec models train or are tested on, with its words.
  - name: int_lexicon_predictions
    description: One row per trial and scorer, with a list of its predictions for the held-out reviews.
  - name: int_term_predictions
    description: One row per trial and term model (naive_bayes, pretrained, learned), with its predictions.
  - name: int_doc2vec_predictions
    description: One row per trial and Doc2Vec classifier, with its predictions.
  - name: int_trial_fits
    description: One row per trial and model, from the four tables of predictions.
  - name: int_trial_predictions
    description: One row per trial, model and held-out review, with its actual and predicted class.
  - name: int_trial_confusion
    description: One row per trial, model, length group and pair of classes that occurs.
  - name: int_trial_accuracy
    description: One row per trial and model, with its count of correct predictions.
