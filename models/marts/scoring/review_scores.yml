models:
  - name: review_scores
    description: One row per review and scorer. `explain_score` lists the terms of a row.
    data_tests:
      - has_grain:
          arguments: {columns: [review_id, scorer]}
          # Tests 1/16 of the reviews, to bound the run time on a large corpus.
          config: {where: hash(review_id) % 16 = 0}
    columns:
      - name: review_id
        description: "{{ doc('review_id') }}"
        data_type: string
      - name: scorer
        description: "{{ doc('scorer') }}"
        data_type: string
      - name: score
        description: The sum of the values of the review's terms, on the scorer's own scale. 0 if it has none.
        data_type: double
      - name: positive_words
        description: The number of terms with a positive value, after the scorer's rules. A phrase counts once.
        data_type: integer
      - name: negative_words
        description: The number of terms with a negative value, after the scorer's rules.
        data_type: integer
