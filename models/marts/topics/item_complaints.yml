models:
  - name: item_complaints
    description: >
      One row per item and word or phrase that is significantly more frequent in its negative
      reviews than in other items'.
    data_tests:
      - has_grain:
          arguments: {columns: [item_id, term]}
    columns:
      - name: item_id
        description: "{{ doc('item_id') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: term
        description: A word or word pair, with singular and plural merged.
        data_type: string
        constraints: [{type: not_null}]
      - name: review_count
        description: The number of the item's negative reviews that contain the term. A repeated text counts once.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: expected_count
        description: The expected review_count at the other items' rate, adjusted for length.
        data_type: double
        constraints: [{type: not_null}]
      - name: unhappy_count
        description: The number of the item's negative reviews.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: is_variant
        description: Whether a longer or shorter term of the item is preferred for the same reviews.
        data_type: boolean
        constraints: [{type: not_null}]
      - name: quote
        description: "{{ doc('quote') }}"
        data_type: string
