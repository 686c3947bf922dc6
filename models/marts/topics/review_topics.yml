models:
  - name: review_topics
    description: >
      One row per review and topic that it mentions. It is a view, which extracts each quote at
      query time.
    data_tests:
      - has_grain:
          arguments: {columns: [review_id, topic]}
    columns:
      - name: review_id
        description: "{{ doc('review_id') }}"
        data_type: string
      - name: topic
        description: "{{ doc('topic') }}"
        data_type: string
      - name: score
        description: From -1 to 1, by the words around the mentions. Above 0 is positive.
        data_type: double
      - name: sentiment
        description: >
          Negative (a complaint) or positive where the score is 0.3 or more from 0, and otherwise
          neutral.
        data_type: string
      - name: quote
        description: "{{ doc('quote') }}"
        data_type: string
