# These tables share columns, and each of those is defined once.
models:
  - name: length_volume_accuracy
    description: >
      One row per design, scorer and cell (a length group at one volume): the accuracy of a logistic
      regression of polarity on the score, as a mean over the repeats. A
      design with too few reviews has no rows.
    data_tests:
      - has_grain:
          arguments: {columns: [design, scorer, length_quantile, volume_step]}
    columns:
      - &design
        name: design
        description: "{{ doc('design') }}"
        data_type: string
        constraints: [{type: not_null}]
      - &scorer
        name: scorer
        description: "{{ doc('scorer') }}"
        data_type: string
        constraints: [{type: not_null}]
      - &length_quantile
        name: length_quantile
        description: "{{ doc('length_quantile') }}"
        data_type: integer
        constraints: [{type: not_null}]
      - name: min_words
        description: The word count of the length group's shortest review.
        data_type: integer
        constraints: [{type: not_null}]
      - name: max_words
        description: The word count of the length group's longest review.
        data_type: integer
        constraints: [{type: not_null}]
      - &volume_step
        name: volume_step
        description: The size of the draw, from 1 for the smallest. Step k is k times the size of step 1.
        data_type: integer
        constraints: [{type: not_null}]
      - name: review_count
        description: The reviews in one draw of the cell, for training and testing together.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: test_reviews
        description: The reviews held out in one draw of the cell.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: effective_reviews
        description: >
          The size of the single test set that would be as precise as all the repeats together.
        data_type: double
        constraints: [{type: not_null}]
      - &positive_share
        name: positive_share
        description: The share of the cell's reviews that are positive.
        data_type: double
        constraints: [{type: not_null}]
      - &accuracy
        name: accuracy
        description: "{{ doc('accuracy') }}"
        data_type: double
        constraints: [{type: not_null}]
      - name: accuracy_low
        description: "{{ doc('accuracy_low') }}"
        data_type: double
        constraints: [{type: not_null}]
      - name: accuracy_high
        description: "{{ doc('accuracy_high') }}"
        data_type: double
        constraints: [{type: not_null}]
      - &corpus_accuracy
        name: corpus_accuracy
        description: >
          The accuracy of the cell's model on all the balanced reviews, of any length, that it
          didn't train on.
        data_type: double
        constraints: [{type: not_null}]
      - name: intercept
        description: >
          The median over the repeats of the log odds that a review with score 0 is positive. Null
          if no repeat has an estimate.
        data_type: double
      - name: slope
        description: >
          The median over the repeats of the change in log odds for each point of score. Null if no
          repeat has an estimate.
        data_type: double

  - name: length_volume_density
    description: >
      A Gaussian kernel density of the single fits' accuracy, at up to 61 points for each design,
      scorer and length group.
    data_tests:
      - has_grain:
          arguments: {columns: [design, scorer, length_quantile, accuracy]}
    columns:
      - &design_required
        name: design
        description: '{{ doc("design") }}'
        data_type: string
        constraints: [{type: not_null}]
      - &scorer_required
        name: scorer
        description: '{{ doc("scorer") }}'
        data_type: string
        constraints: [{type: not_null}]
      - name: length_quantile
        description: '{{ doc("length_quantile") }}'
        data_type: integer
        constraints: [{type: not_null}]
      - name: accuracy
        description: The point at which the density is evaluated.
        data_type: double
        constraints: [{type: not_null}]
      - name: density
        description: The density at `accuracy`.
        data_type: double
        constraints: [{type: not_null}]

  - name: length_volume_effects
    description: >
      One row per design, scorer and term: tests of whether accuracy depends on length or volume.
      Read the micro design, because the global design confounds length with class share.
    data_tests:
      - has_grain:
          arguments: {columns: [design, scorer, term]}
    columns:
      - *design
      - *scorer
      - name: term
        description: >
          What is estimated. `length`: the best length group's accuracy minus the worst's.
          `length_trend`: the change from one length group to the next. `volume`: the gain from the
          smallest volume to the largest, on the same reviews. `volume_original`: the published
          least-squares slope for each volume step.
        data_type: string
        constraints: [{type: not_null}]
      - name: is_sound
        description: Whether the test takes the review as its unit. The published one doesn't.
        data_type: boolean
        constraints: [{type: not_null}]
      - name: estimate
        description: The difference in accuracy, as a share. Null if there is nothing to compare.
        data_type: double
      - name: estimate_low
        description: The lower end of the estimate's 95% interval. Null for `length`.
        data_type: double
      - name: estimate_high
        description: The upper end of the estimate's 95% interval. Null for `length`.
        data_type: double
      - name: p_value
        description: The p-value under the null hypothesis of no effect.
        data_type: double
  - name: int_length_volume_effects
    description: The tests of length and volume for each design and scorer.

  - name: length_volume_gains
    description: >
      One row per design, scorer and length group: what the largest volume gains over the smallest.
      The mean over the groups is the term `volume` of length_volume_effects.
    data_tests:
      - has_grain:
          arguments: {columns: [design, scorer, length_quantile]}
    columns:
      - *design
      - *scorer
      - *length_quantile
      - name: gain
        description: The difference in accuracy on the same held-out reviews, as a share.
        data_type: double
        constraints: [{type: not_null}]
      - name: gain_low
        description: The lower end of the gain's 95% interval. Null with fewer than three repeats.
        data_type: double
      - name: gain_high
        description: The upper end of the gain's 95% interval.
        data_type: double

  - name: length_volume_repeats
    description: >
      One row per design, scorer, cell and repeat: the single fits that length_volume_accuracy
      summarises. Repeats share reviews, so their variance underestimates the error.
    data_tests:
      - has_grain:
          arguments: {columns: [design, scorer, repeat_number, length_quantile, volume_step]}
    columns:
      - *design
      - *scorer
      - name: repeat_number
        description: The draw, from 1.
        data_type: integer
        constraints: [{type: not_null}]
      - *length_quantile
      - *volume_step
      - name: train_reviews
        description: The reviews that the model was fitted to.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: test_reviews
        description: The reviews held out.
        data_type: bigint
        constraints: [{type: not_null}]
      - *positive_share
      - *accuracy
      - *corpus_accuracy
      - name: intercept
        description: >
          The log odds that a review with score 0 is positive. Null where the classes don't overlap
          in score, because the likelihood then has no maximum.
        data_type: double
      - name: slope
        description: The change in log odds for each point of score. Null where the intercept is.
        data_type: double

  - name: length_volume_spread
    description: >
      One row per design, scorer and either length group or volume, with the quartiles of the single
      fits' accuracy.
    data_tests:
      - has_grain:
          arguments: {columns: [design, scorer, length_quantile, volume_step]}
    columns:
      - *design_required
      - *scorer_required
      - name: length_quantile
        description: The length group, from 1 for the shortest. Null in a row for a volume.
        data_type: integer
      - name: volume_step
        description: The volume, from 1 for the smallest. Null in a row for a length group.
        data_type: integer
      - name: lowest
        description: The accuracy of the worst fit.
        data_type: double
      - name: lower_quartile
        description: The accuracy that a quarter of the fits fall below.
        data_type: double
      - name: median
        description: The median accuracy of the fits.
        data_type: double
      - name: upper_quartile
        description: The accuracy that a quarter of the fits exceed.
        data_type: double
      - name: highest
        description: The accuracy of the best fit.
        data_type: double
