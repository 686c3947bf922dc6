models:
  - name: review_disagreements
    description: >
      One row per held-out review whose prediction is the opposite of its rating, for the 1,000
      largest disagreements. Training reviews are excluded, because the model is fitted to their
      ratings.
    data_tests:
      - has_grain:
          arguments: {columns: [review_id]}
    columns:
      - name: disagreement_rank
        description: The review's rank, from 1 for the largest disagreement.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: review_id
        description: '{{ doc("review_id") }}'
        data_type: string
        constraints: [{type: not_null}]
      - name: item_id
        description: '{{ doc("item_id") }}'
        data_type: string
      - name: stars
        description: '{{ doc("stars") }}'
        data_type: integer
      - name: sentiment
        description: '{{ doc("sentiment") }}'
        data_type: string
      - name: predicted_stars
        description: '{{ doc("predicted_stars") }}'
        data_type: integer
      - name: positive_probability
        description: '{{ doc("positive_probability") }}'
        data_type: double
      - name: disagreement
        description: >
          The model's probability that a negative review is positive, or that a positive one isn't.
        data_type: double
      - name: text
        description: The review's text.
        data_type: string
      - name: excerpt
        description: Its first 400 characters, with email addresses and phone numbers masked.
        data_type: string
