models:
  - name: int_review_features
    description: Each review's twelve counted features, by `review_key`.
  - name: int_feature_reviews
    description: >
      The features of the polarity task's held-out reviews, and of a capped sample of its training
      reviews.
  - name: int_feature_ranking
    description: The features, ranked and selected on the training reviews.
  - name: int_feature_predictions
    description: The predictions of the count rule, each tree and the forest, as a classifier trial.
  - name: int_tree_rules
    description: The leaves of both trees.

unit_tests:
  - name: ratios_have_a_value_without_negative_words_or_any_words
    model: int_review_features
    overrides:
      vars: {film_terms: false}
    given:
      - input: ref('starwords', 'int_scorers')
        rows: [{scorer_key: 1, scorer: bing}, {scorer_key: 2, scorer: afinn}]
      - input: ref('starwords', 'int_scorer_terms')
        rows:
          - {scorer_key: 1, value: 1}
          - {scorer_key: 1, value: -1}
          - {scorer_key: 1, value: -1}
          - {scorer_key: 2, value: 3}
      - input: ref('starwords', 'int_reviews')
        rows:
          - {text_hash: 1, review_id: mixed, word_count: 8}
          - {text_hash: 2, review_id: wordless, word_count: 0}
      - input: ref('starwords', 'int_text_tokens')
        rows: [{text_hash: 1, word_count: 8}, {text_hash: 2, word_count: 0}]
      - input: ref('starwords', 'int_text_scores')
        rows:
          - {text_hash: 1, scorer: bing, positive_words: 2, negative_words: 4}
          - {text_hash: 1, scorer: afinn, positive_words: 7, negative_words: 0}
          - {text_hash: 2, scorer: bing, positive_words: 0, negative_words: 0}
    expect:
      format: csv
      rows: |
        review_id,negative_list_share,word_difference,word_ratio,positive_word_share
        mixed,2,-2,0.5,0.25
        wordless,0,0,100,0
