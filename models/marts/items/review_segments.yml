models:
  - name: review_segments
    description: One row per review and segment in which it has a value.
    data_tests:
      - has_grain:
          arguments: {columns: [review_id, segment]}
    columns:
      - name: review_id
        description: "{{ doc('review_id') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: segment
        description: "{{ doc('segment') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: value
        description: "{{ doc('segment_value') }}"
        data_type: string
        constraints: [{type: not_null}]
