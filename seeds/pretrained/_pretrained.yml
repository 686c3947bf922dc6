seeds:
  - name: pretrained_ratings
    description: >
      One row per rating of the pretrained model, whose score is intercept + slope * margin. The
      margin sums the terms' weights, and rules_score_weight times the rules_tuned score.
    config:
      column_types:
        label: integer
        train_reviews: bigint
        class_share: double
        intercept: double
        slope: double
        rules_score_weight: double
