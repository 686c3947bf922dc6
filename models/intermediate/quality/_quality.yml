models:
  - name: int_corpus_measures
    description: One row of counts and shares that describe the corpus.
  - name: int_expectation_results
    description: One row per expectation, with Great Expectations' validation result for its measure.
