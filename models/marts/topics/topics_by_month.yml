models:
  - name: topics_by_month
    description: One row per topic and month in which it is mentioned.
    data_tests:
      - has_grain:
          arguments: {columns: [topic, month]}
    columns:
      - name: topic
        description: "{{ doc('topic') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: month
        description: The month's first day.
        data_type: date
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
