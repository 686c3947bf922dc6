models:
  - name: model_summary
    description: >
      One row for the model that made `review_predictions`, as it was in the build that trained or
      selected it. There is none if there are no predictions.
    data_tests:
      - has_grain:
          arguments: {columns: [model]}
    columns:
      - name: model
        description: '{{ doc("prediction_model") }}'
        data_type: string
      - name: source_name
        description: The name of the input file or directory of that build.
        data_type: string
      - name: review_count
        description: The number of reviews in that build.
        data_type: bigint
      - name: train_reviews
        description: The number of reviews that the model trained on.
        data_type: bigint
      - name: is_english
        description: Whether that build's reviews were in English.
        data_type: boolean
      - name: auc
        description: The `auc` of that build's `prediction_accuracy`.
        data_type: double
      - name: auc_low
        description: The lower end of its 95% interval.
        data_type: double
      - name: auc_high
        description: The upper end of its 95% interval.
        data_type: double
      - name: rules_hash
        description: A hash of that build's `word_rules`, `tuned_rules` and `tuned_terms`, on which the weights depend.
        data_type: string
      - name: is_carried_over
        description: '{{ doc("is_carried_over") }}'
        data_type: boolean
