models:
  - name: misleading_terms
    description: >
      One row per common term of rules_tuned whose value the ratings contradict: a negative term whose
      odds ratio for a negative rating is significantly below 2, or a positive term whose odds ratio
      is significantly above 1. It is computed on up to 30,000 negative and positive texts, for terms
      with an absolute value of at least 0.5 that occur without negation in at least 1% of them.
    data_tests:
      - has_grain:
          arguments: {columns: [term, value]}
    columns:
      - name: term
        description: A word or phrase, in lower case.
        data_type: string
        constraints: [{type: not_null}]
      - name: value
        description: The value that rules_tuned gives it.
        data_type: double
        constraints: [{type: not_null}]
      - name: review_count
        description: '{{ doc("review_count") }}'
        data_type: bigint
        constraints: [{type: not_null}]
      - name: negative_share
        description: The share of those reviews that are negative.
        data_type: double
        constraints: [{type: not_null}]
      - name: usual_negative_share
        description: The share of the other reviews that are negative.
        data_type: double
