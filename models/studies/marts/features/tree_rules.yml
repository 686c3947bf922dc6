models:
  - name: tree_rules
    description: >
      One row per tree and leaf: the leaf's rule and its accuracy.
    data_tests:
      - has_grain:
          arguments: {columns: [model, rule_number]}
    columns:
      - name: model
        description: >
          The tree: decision_tree on all twelve features, or decision_tree_selected on those
          selected.
        data_type: string
        constraints: [{type: not_null}]
      - name: rule_number
        description: The leaf's index in its tree, from left to right.
        data_type: integer
        constraints: [{type: not_null}]
      - name: conditions
        description: The rule, as a SQL condition on review_features with thresholds to six significant digits.
        data_type: string
        constraints: [{type: not_null}]
      - name: predicted
        description: The class that the rule predicts, negative or positive.
        data_type: string
        constraints: [{type: not_null}]
      - name: train_reviews
        description: The training reviews that meet the conditions.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: train_accuracy
        description: The share of those that are of the predicted class.
        data_type: double
        constraints: [{type: not_null}]
      - name: test_reviews
        description: The held-out reviews that meet the conditions.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: accuracy
        description: "{{ doc('accuracy') }}"
        data_type: double
