models:
  - name: topics
    description: One row per topic, with its complaint counts and their effect on stars.
    data_tests:
      - has_grain:
          arguments: {columns: [topic]}
    columns:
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
      - name: positive_count
        description: The number of reviews whose sentiment on the topic is positive.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: negative_share
        description: "{{ doc('complaining_share') }}"
        data_type: double
      - name: star_effect
        description: >
          The difference in stars associated with a complaint about the topic, adjusted for
          the review's other complaints and length. Null without stars, or with fewer than ten
          complaints.
        data_type: double
      - name: star_effect_low
        description: The lower end of the effect's 95% interval.
        data_type: double
      - name: star_effect_high
        description: The upper end of the effect's 95% interval.
        data_type: double
