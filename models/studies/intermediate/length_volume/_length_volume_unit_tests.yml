unit_tests:
  - name: equal_lengths_share_a_group_and_tied_breaks_merge_groups
    model: int_balanced_reviews
    overrides:
      vars: {length_quantiles: 5}
    given:
      - input: ref('starwords', 'int_rated_texts')
        rows:
          - {review_key: 1, text_hash: 1, word_count: 3, sentiment: positive}
          - {review_key: 2, text_hash: 2, word_count: 3, sentiment: negative}
          - {review_key: 3, text_hash: 3, word_count: 3, sentiment: positive}
          - {review_key: 4, text_hash: 4, word_count: 3, sentiment: negative}
          - {review_key: 5, text_hash: 5, word_count: 8, sentiment: positive}
          - {review_key: 6, text_hash: 6, word_count: 9, sentiment: negative}
          - {review_key: 7, text_hash: 7, word_count: 99, sentiment: neutral}
    expect:
      # The breaks are 3, 3, 3 and 8, and a group includes its upper break.
      rows:
        - {review_key: 1, length_quantile: 1}
        - {review_key: 2, length_quantile: 1}
        - {review_key: 3, length_quantile: 1}
        - {review_key: 4, length_quantile: 1}
        - {review_key: 5, length_quantile: 2}
        - {review_key: 6, length_quantile: 3}

  - name: a_single_class_gives_no_rows
    model: int_balanced_reviews
    given:
      - input: ref('starwords', 'int_rated_texts')
        rows:
          - {review_key: 1, text_hash: 1, word_count: 3, sentiment: positive}
          - {review_key: 2, text_hash: 2, word_count: 4, sentiment: positive}
    expect:
      rows: []
