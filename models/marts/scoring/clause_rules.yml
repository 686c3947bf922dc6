models:
  - name: clause_rules
    description: >
      One row per step of the tokeniser as the scorers use it. Applied as `word_rules` are, the steps
      give the same words, with a full stop or a comma on each that ends a clause.
    data_tests:
      - has_grain:
          arguments: {columns: [step]}
    columns:
      - name: step
        description: The order of the steps.
        data_type: integer
      - name: pattern
        description: A regular expression, as RE2, Java and JavaScript (with the `gu` flags) read it.
        data_type: string
      - name: replacement
        description: The replacement for each match. $1 is its first capture group.
        data_type: string
