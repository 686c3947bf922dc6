models:
  - name: findings
    description: >
      One row per question, with an answer computed from the other tables. Where the corpus can't
      support a study, the answer says why.
    data_tests:
      - has_grain:
          arguments: {columns: [finding_id]}
    columns:
      - name: finding_id
        description: A name for the question that stays the same from corpus to corpus.
        data_type: string
        constraints: [{type: not_null}]
      - name: topic
        description: The study that answers it.
        data_type: string
      - name: finding_order
        description: The question's place in reading order.
        constraints: [{type: not_null}]
        data_type: integer
      - name: question
        description: The question, in plain words.
        data_type: string
      - name: answer
        description: The answer for this corpus.
        data_type: string
        constraints: [{type: not_null}]
