models:
  - name: item_topics
    description: One row per item and topic that its reviews mention, compared with the other items.
    data_tests:
      - has_grain:
          arguments: {columns: [item_id, topic]}
    columns:
      - name: item_id
        description: "{{ doc('item_id') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: topic
        description: "{{ doc('topic') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: review_count
        description: "{{ doc('mentioning_reviews') }}"
        data_type: bigint
        constraints: [{type: not_null}]
      - name: negative_count
        description: "{{ doc('complaining_reviews') }}"
        data_type: bigint
        constraints: [{type: not_null}]
      - name: negative_share
        description: "{{ doc('complaining_share') }}"
        data_type: double
      - name: other_negative_share
        description: The same share in the other items' reviews.
        data_type: double
      - name: standing
        description: >
          `above` where negative_share is significantly lower than other_negative_share, `below` where
          it is significantly higher, and otherwise `typical`.
        data_type: string
        constraints: [{type: not_null}]
