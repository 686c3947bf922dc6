models:
  - name: predict_sentiment
    description: "`predict_sentiment(text)`: the `predicted_sentiment` that `review_predictions` would give the text."
  - name: predict_stars
    description: "`predict_stars(text)`: the `predicted_stars` that `review_predictions` would give the text."
  - name: expected_stars
    description: "`expected_stars(text)`: the `expected_stars` that `review_predictions` would give the text."
  - name: positive_probability
    description: "`positive_probability(text)`: the `positive_probability` that `review_predictions` would give the text."
  - name: predict_table
    description: >
      `predict_table(table_name, text_column := 'text')`: every row and column of a table, view or
      file, with the predictions and `rules_tuned`'s score that a build would give its text.
