models:
  - name: sample_precision
    description: >
      One row per plain lexicon and sample size, from 25 to 5,000 words: the sampling distribution
      of the mean score of a random sample of words.
    data_tests:
      - has_grain:
          arguments: {columns: [scorer, sample_words]}
    columns:
      - name: scorer
        description: "{{ doc('scorer') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: sample_words
        description: The words in each draw, not counting stop words.
        data_type: integer
        constraints: [{type: not_null}]
      - name: draw_count
        description: The draws, out of 250, that contain a valued word and so have a mean.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: mean_score
        description: The mean of the draws' mean scores, from -1 to 1.
        data_type: double
      - name: draw_low
        description: The 2.5% quantile of the draws' means, which is the funnel's lower edge.
        data_type: double
      - name: draw_high
        description: The 97.5% quantile of the draws' means, which is the funnel's upper edge.
        data_type: double
      - name: sd_of_mean
        description: The standard deviation of the draws' means.
        data_type: double
      - name: expected_sd
        description: The standard deviation in theory, exact at every size.
        data_type: double
        constraints: [{type: not_null}]
      - name: limit_sd
        description: The curve σ / √(n·c), which expected_sd tends to as the samples grow.
        data_type: double
        constraints: [{type: not_null}]
