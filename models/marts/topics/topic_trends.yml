models:
  - name: topic_trends
    description: One row per topic and period with reviews, whether or not they mention it.
    data_tests:
      - has_grain:
          arguments: {columns: [topic, period_start]}
    columns:
      - name: topic
        description: "{{ doc('topic') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: period_start
        description: "{{ doc('period_start') }}"
        data_type: date
        constraints: [{type: not_null}]
      - name: period_unit
        description: "{{ doc('period_unit') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: review_count
        description: The number of the period's reviews that were searched for topics. A repeated text counts once.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: negative_count
        description: "{{ doc('complaining_reviews') }}"
        data_type: bigint
        constraints: [{type: not_null}]
      - name: complaint_share
        description: The share of all the period's reviews that complain of the topic, as in `changes`.
        data_type: double
        constraints: [{type: not_null}]
      - name: share_low
        description: The lower end of that share's 95% interval.
        data_type: double
      - name: share_high
        description: The upper end of that share's 95% interval.
        data_type: double
