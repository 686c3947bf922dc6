models:
  - name: score_distribution
    description: >
      One row per scorer, group of reviews and non-empty bin of scores. The lowest and
      highest 0.5% of each scorer's scores are counted in its end bins.
    data_tests:
      - has_grain:
          arguments: {columns: [scorer, review_group, bin_start]}
    columns:
      - name: scorer
        description: '{{ doc("scorer") }}'
        data_type: string
      - name: review_group
        description: Negative, neutral, positive or unrated.
        data_type: string
      - name: bin_start
        description: The lowest score in the bin.
        data_type: double
      - name: bin_width
        description: The distance to the next bin, which is the same for all of a scorer's bins.
        data_type: double
      - name: review_count
        description: '{{ doc("review_count") }}'
        data_type: bigint
      - name: review_share
        description: The share of the group's reviews that fall in the bin.
        data_type: double

unit_tests:
  - name: bin_width_follows_each_scorers_range
    model: score_distribution
    given:
      - input: ref('starwords', 'int_reviews')
        rows:
          - {review_key: 1, sentiment: negative}
          - {review_key: 2, sentiment: null}
      - input: ref('starwords', 'int_review_scores')
        rows:
          - {review_key: 1, scorer: integer, score: -10}
          - {review_key: 2, scorer: integer, score: 100}
          - {review_key: 1, scorer: fractional, score: -0.3}
          - {review_key: 2, scorer: fractional, score: 9.1}
          - {review_key: 1, scorer: constant, score: 0}
          - {review_key: 2, scorer: constant, score: 0}
    expect:
      rows:
        - {scorer: integer, review_group: negative, bin_start: -12, bin_width: 3}
        - {scorer: integer, review_group: unrated, bin_start: 99, bin_width: 3}
        - {scorer: fractional, review_group: negative, bin_start: -0.5, bin_width: 0.25}
        - {scorer: fractional, review_group: unrated, bin_start: 9, bin_width: 0.25}
        - {scorer: constant, review_group: negative, bin_start: 0, bin_width: 1}
        - {scorer: constant, review_group: unrated, bin_start: 0, bin_width: 1}
