models:
  - name: scorer_comparison
    description: One row per scorer, over the distinct texts that have a rating.
    data_tests:
      - has_grain:
          arguments: {columns: [scorer]}
    columns:
      - name: scorer
        description: "{{ doc('scorer') }}"
        data_type: string
      - name: review_count
        description: "{{ doc('review_count') }}"
        data_type: bigint
      - name: accuracy
        description: The share of reviews whose class (negative, neutral or positive) matches the sign of the score.
        data_type: double
      - name: majority_accuracy
        description: The accuracy of always predicting the majority class.
        data_type: double
      - name: negative_recall
        description: The share of negative reviews that score below 0.
        data_type: double
      - name: neutral_recall
        description: The share of neutral reviews that score exactly 0.
        data_type: double
      - name: positive_recall
        description: The share of positive reviews that score above 0.
        data_type: double
      - name: negative_recall_by_stars
        description: The mean of the recall of 1-star reviews and of 2-star reviews.
        data_type: double
      - name: positive_recall_by_stars
        description: The mean of the recall of 4-star reviews and of 5-star reviews.
        data_type: double
      - name: auc
        description: The area under the ROC curve, negative against positive. 0.5 is random. Null without both classes.
        data_type: double
