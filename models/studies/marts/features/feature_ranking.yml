models:
  - name: feature_ranking
    description: >
      One row per feature, ranked by recursive elimination on the training reviews alone. Empty with
      too few positive or negative reviews.
    data_tests:
      - has_grain:
          arguments: {columns: [feature]}
    columns:
      - name: feature
        description: A column of review_features.
        data_type: string
        constraints: [{type: not_null}]
      - name: rank
        description: >
          The rank, with 1 for the feature that was eliminated last. Features that the tree never uses
          come last, in arbitrary order.
        data_type: integer
        constraints: [{type: not_null}]
      - name: is_selected
        description: >
          Whether it is among the fewest features whose cross-validated accuracy is within one
          standard error of the best.
        data_type: boolean
        constraints: [{type: not_null}]
      - name: cv_accuracy
        description: >
          The cross-validated accuracy of a tree that keeps as many features as this rank.
        data_type: double
        constraints: [{type: not_null}]
