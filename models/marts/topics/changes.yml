models:
  - name: changes
    description: One row per significant recent change in stars, or in the complaints about a topic.
    data_tests:
      - has_grain:
          arguments: {columns: [item_id, topic, measure]}
    columns:
      - name: item_id
        description: The item, or null for all of them.
        data_type: string
      - name: topic
        description: The topic, or null for a change in stars.
        data_type: string
      - name: measure
        description: >
          Either stars (the mean) or complaint_share (the share of all reviews that complain of the
          topic).
        data_type: string
        constraints: [{type: not_null}]
      - name: before
        description: The measure in all reviews before `since`.
        data_type: double
        constraints: [{type: not_null}]
      - name: after
        description: The measure from `since` on.
        data_type: double
        constraints: [{type: not_null}]
      - name: since
        description: >
          The start of the month, or in a short corpus the week or day, at which the split has the
          lowest p-value.
        data_type: date
        constraints: [{type: not_null}]
      - name: before_count
        description: The number of distinct texts before `since`.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: after_count
        description: The number of distinct texts from `since` on.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: is_worse
        description: Whether stars fell or complaints rose.
        data_type: boolean
        constraints: [{type: not_null}]
      - name: size
        description: >
          The effect size, in reviews: the change in the number of complaints, or the equivalent
          number of reviews moving between five stars and one.
        data_type: double
