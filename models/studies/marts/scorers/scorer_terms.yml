models:
  - name: scorer_terms
    description: >
      One row per scorer and term, for the 50 terms that add most to that scorer's scores and the 50
      that subtract most. It reads the first 50,000 distinct texts in sample order.
    data_tests:
      - has_grain:
          arguments: {columns: [scorer, term]}
    columns:
      - name: scorer
        description: "{{ doc('scorer') }}"
        data_type: string
      - name: term
        description: A word or phrase.
        data_type: string
      - name: hit_count
        description: The number of scored matches.
        data_type: bigint
      - name: total_score
        description: The sum of its values, after the scorer's rules.
        data_type: double
      - name: term_rank
        description: 1 for the term with the largest total of its sign.
        data_type: integer
