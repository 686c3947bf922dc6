models:
  - name: data_quality
    description: One row per expectation that Great Expectations has checked on the corpus.
    columns:
      - name: expectation
        description: The expectation's name.
        data_type: string
        data_tests: [unique]
        constraints: [{type: not_null}]
      - name: success
        description: Whether the observed value is in the expected range.
        data_type: boolean
        constraints: [{type: not_null}]
      - name: observed
        description: The measured value. Null where there is nothing to measure, as with no stars.
        data_type: double
      - name: min_value
        description: The lowest value expected.
        data_type: double
      - name: max_value
        description: The highest value expected.
        data_type: double
      - name: is_invariant
        description: Whether a failed expectation fails the build. Otherwise `findings` reports it.
        data_type: boolean
      - name: description
        description: What is measured.
        data_type: string
