models:
  - name: review_predictions
    description: >
      One row per review, rated or not, or none if there is no model. `prediction_accuracy` measures
      the predictions.

      The label and the stars always agree, and are for finding reviews. The probability and the
      expected stars are for summing and averaging. They differ in one way: where negative reviews
      are rare, a review is labelled negative once its likelihood ratio of negative to positive
      reaches 3, although the class prior may keep its `positive_probability` above 0.5.
    data_tests:
      - has_grain:
          arguments: {columns: [review_id]}
    columns:
      - name: review_id
        description: '{{ doc("review_id") }}'
        data_type: string
      - name: predicted_stars
        description: '{{ doc("predicted_stars") }}'
        data_type: integer
      - name: positive_probability
        description: '{{ doc("positive_probability") }}'
        data_type: double
      - name: is_held_out
        description: >
          True where the model didn't train, tune or calibrate on the text: for `learned` a random
          fifth of the rated texts, and those with no rating. Measure accuracy on these rows only.
        data_type: boolean
      - name: predicted_sentiment
        description: >
          Negative if that class is the most probable once its probability is multiplied by
          `rating_intercepts.label_weight`. Otherwise positive if `positive_probability` is above
          0.5, and otherwise neutral. Null if none of the text's words is in the model's vocabulary.
        data_type: string
      - name: expected_stars
        description: >
          The mean of the ratings, weighted by their probabilities. Null where `predicted_stars` is.
        data_type: double
      - name: model
        description: '{{ doc("prediction_model") }}'
        data_type: string
