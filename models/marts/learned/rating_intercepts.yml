models:
  - name: rating_intercepts
    description: >
      One row per rating that the model can predict. `term_weights` gives the formula.
    data_tests:
      - has_grain:
          arguments: {columns: [label]}
    columns:
      - name: label
        description: >
          Which weight column of `term_weights` belongs to this rating. It equals the stars, or
          without stars is 1 for negative, 3 for neutral and 5 for positive.
        data_type: integer
      - name: stars
        description: '{{ doc("stars") }}'
        data_type: integer
      - name: sentiment
        description: '{{ doc("sentiment") }}'
        data_type: string
      - name: train_reviews
        description: The number of reviews with this rating that the model trained on.
        data_type: bigint
      - name: class_share
        description: The class prior that the probabilities are calibrated to. For `learned` it is the corpus's share.
        data_type: double
      - name: intercept
        description: The rating's score for a text with no known term.
        data_type: double
      - name: label_weight
        description: >
          The factor on the rating's probability in selecting `predicted_sentiment`. It is above 1
          for negative ratings where there are fewer than one to every three positive ones.
        data_type: double
      - name: rules_weight
        description: The rating's weight on the text's `rules_tuned` score.
        data_type: double
      - name: model
        description: '{{ doc("prediction_model") }}'
        data_type: string
