# These tables share columns, and each of those is defined once.
models:
  - name: item_sentiment_by_month
    description: One row per item, month with a review, and scorer. Empty without items or dates.
    data_tests:
      - has_grain:
          arguments: {columns: [item_id, review_month, scorer]}
    columns:
      - &item_id
        name: item_id
        description: "{{ doc('item_id') }}"
        data_type: string
        constraints: [{type: not_null}]
      - &review_month
        name: review_month
        description: The first day of the month in which the reviews were written.
        data_type: date
        constraints: [{type: not_null}]
      - &scorer
        name: scorer
        description: "{{ doc('scorer') }}"
        data_type: string
        constraints: [{type: not_null}]
      - &review_count
        name: review_count
        description: "{{ doc('review_count') }}"
        data_type: bigint
        constraints: [{type: not_null}]
      - &distinct_texts
        name: distinct_texts
        description: The number of distinct texts among the reviews. The score and its interval count each once.
        data_type: bigint
        constraints: [{type: not_null}]
      - &valued_words
        name: valued_words
        description: "{{ doc('valued_words') }}"
        data_type: bigint
        constraints: [{type: not_null}]
      - &mean_score
        name: mean_score
        description: "{{ doc('mean_score') }}"
        data_type: double
      - &score_low
        name: score_low
        description: >
          The lower end of the mean score's 95% interval, with the review as the unit. Null if the
          effective number of reviews is below three.
        data_type: double
      - &score_high
        name: score_high
        description: The upper end of the mean score's 95% interval. Null where score_low is.
        data_type: double
      - &has_enough_text
        name: has_enough_text
        description: Whether half the interval's width is within the var score_margin.
        data_type: boolean
        constraints: [{type: not_null}]
      - &mean_stars
        name: mean_stars
        description: "{{ doc('mean_stars') }}"
        data_type: double

  - name: item_sentiment
    description: >
      One row per item and scorer: the mean sentiment of all the words written about the item. Empty
      if no review has an item_id.
    data_tests:
      - has_grain:
          arguments: {columns: [item_id, scorer]}
    columns:
      - *item_id
      - *scorer
      - *review_count
      - *distinct_texts
      - *valued_words
      - *mean_score
      - *score_low
      - *score_high
      - *has_enough_text
      - *mean_stars

  - name: sentiment_by_month
    description: >
      One row per month with a review, and scorer: the whole corpus's trend. Empty without dates.
    data_tests:
      - has_grain:
          arguments: {columns: [review_month, scorer]}
    columns:
      - *review_month
      - *scorer
      - *review_count
      - *distinct_texts
      - *valued_words
      - *mean_score
      - *score_low
      - *score_high
      - *has_enough_text
      - *mean_stars

unit_tests:
  - name: a_repeated_text_counts_once_and_two_texts_give_no_interval
    model: item_sentiment
    given:
      - input: ref('starwords', 'int_reviews')
        rows:
          - {review_key: 1, item_id: duplicated, text_hash: 1}
          - {review_key: 2, item_id: duplicated, text_hash: 1}
          - {review_key: 3, item_id: duplicated, text_hash: 1}
          - {review_key: 4, item_id: duplicated, text_hash: 2}
          - {review_key: 5, item_id: no_matches, text_hash: 3}
      - input: ref('starwords', 'int_text_scores')
        rows:
          - {text_hash: 1, scorer: bing, positive_words: 3, negative_words: 0}
          - {text_hash: 2, scorer: bing, positive_words: 0, negative_words: 1}
          - {text_hash: 3, scorer: bing, positive_words: 0, negative_words: 0}
    expect:
      format: csv
      rows: |
        item_id,review_count,distinct_texts,mean_score,score_low,has_enough_text
        duplicated,4,2,0.5,,false
        no_matches,1,1,,,false
