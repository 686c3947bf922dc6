# Each model has exactly one row, and no ancestor in models/studies.
models:
  - name: corpus_metrics
    description: The size, ratings, dates, language and rejected rows of the corpus.
  - name: update_metrics
    description: The counts of reviews added, edited and deleted since the previous build.
  - name: item_metrics
    description: The highest and lowest rated items, and the complaints about the most reviewed.
  - name: segment_metrics
    description: The segments whose values differ significantly in stars, and those that don't.
  - name: topic_metrics
    description: The top topics by complaints, star effect and praise, and the recent changes.
  - name: accuracy_metrics
    description: The accuracy of the recommended scorer and of review_predictions.
  - name: training_metrics
    description: The model's source, and the indicators that retraining would improve it.
