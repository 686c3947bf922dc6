models:
  - name: prediction_accuracy
    description: >
      One row per measure of `review_predictions`, on its rows that are held out and rated. A
      measure that is undefined on them has no row. A review with no label counts as an error.
    data_tests:
      - has_grain:
          arguments: {columns: [measure]}
    columns:
      - name: measure
        description: >
          - `auc`: how often `positive_probability` ranks a positive review above a negative one. -
          `scorer_auc`: the same for the score that `scorer_fit` recommends. `auc_gain` is the
          difference, with a paired interval. - `accuracy`, `star_accuracy`: the share whose label,
          or whose stars, are predicted exactly. - `negative_recall`: the share of negative reviews
          that are labelled negative. Likewise for neutral and positive. - `negative_precision`: the
          share of those labelled negative that are. Likewise for neutral and positive. -
          `false_alarm_share`: the share of positive reviews that are labelled negative. -
          `contradicted_share`: the share of negative and positive reviews whose label and
          probability both indicate the opposite class. - `no_evidence_share`: the share that have
          no label, because none of their words is in the model's vocabulary. - `star_error`,
          `expected_star_error`: the mean absolute error of `predicted_stars`, or of
          `expected_stars`. - `calibration_error`: the absolute difference between the mean
          probability and the actual positive share, averaged over ten equal-width probability bins.
          - `positive_share_error`: the mean probability minus the actual positive share.
        data_type: string
        constraints: [{type: not_null}]
      - name: value
        description: The measure's value.
        data_type: double
        constraints: [{type: not_null}]
      - name: value_low
        description: The lower end of its 95% interval, in which a repeated text counts once.
        data_type: double
      - name: value_high
        description: The upper end of that interval.
        data_type: double
      - name: review_count
        description: The number of reviews that the measure is computed over.
        data_type: bigint
        constraints: [{type: not_null}]
