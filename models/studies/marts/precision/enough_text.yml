models:
  - name: enough_text
    description: >
      One row per scorer that finds both positive and negative words: the text needed to estimate a
      mean score to within the margin, with 95% confidence.
    data_tests:
      - has_grain:
          arguments: {columns: [scorer]}
    columns:
      - name: scorer
        description: "{{ doc('scorer') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: margin
        description: The var score_margin, on a scale of -1 to 1.
        data_type: double
        constraints: [{type: not_null}]
      - name: words_needed
        description: >
          The words needed if drawn at random, not counting stop words. Null for a scorer with
          rules, which needs whole sentences.
        data_type: bigint
      - name: reviews_holding_words
        description: The reviews of mean length that contain that many words.
        data_type: bigint
      - name: reviews_needed
        description: >
          The whole reviews needed, adjusted for the correlation of words within a review. Null with
          an effective sample size below three reviews.
        data_type: bigint
