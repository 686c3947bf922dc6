models:
  - name: length_distribution
    description: One row per group of reviews and length.
    data_tests:
      - has_grain:
          arguments: {columns: [review_group, word_count]}
    columns:
      - name: review_group
        description: Negative, neutral or positive, or `all reviews`, which includes unrated ones.
        data_type: string
      - name: word_count
        description: The length, in words.
        data_type: integer
      - name: review_count
        description: '{{ doc("review_count") }}'
        data_type: bigint
      - name: cumulative_share
        description: The share of the group's reviews that are this long or shorter.
        data_type: double

unit_tests:
  - name: unrated_reviews_count_only_among_all_reviews
    model: length_distribution
    given:
      - input: ref('starwords', 'int_reviews')
        rows:
          - {sentiment: positive, word_count: 5}
          - {sentiment: positive, word_count: 9}
          - {sentiment: negative, word_count: 9}
          - {sentiment: null, word_count: 2}
    expect:
      rows:
        - {review_group: positive, word_count: 5, review_count: 1, cumulative_share: 0.5}
        - {review_group: positive, word_count: 9, review_count: 1, cumulative_share: 1}
        - {review_group: negative, word_count: 9, review_count: 1, cumulative_share: 1}
        - {review_group: all reviews, word_count: 2, review_count: 1, cumulative_share: 0.25}
        - {review_group: all reviews, word_count: 5, review_count: 1, cumulative_share: 0.5}
        - {review_group: all reviews, word_count: 9, review_count: 2, cumulative_share: 1}
