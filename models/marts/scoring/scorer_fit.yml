models:
  - name: scorer_fit
    description: One row per scorer, which says whether to use it on these reviews.
    data_tests:
      - has_grain:
          arguments: {columns: [scorer]}
    columns:
      - name: scorer
        description: '{{ doc("scorer") }}'
        data_type: string
        constraints: [{type: not_null}]
      - name: word_share
        description: The scorer's matches, as a share of all the words.
        data_type: double
        constraints: [{type: not_null}]
      - name: fits_language
        description: >
          True for every scorer if the reviews meet `data_quality`'s two expectations of English.
          Otherwise it is true only for a lexicon of your own that matches 2.5% of the words.
        data_type: boolean
        constraints: [{type: not_null}]
      - name: auc_gain
        description: The scorer's AUC minus that of rules_tuned, on the same distinct rated texts.
        data_type: double
      - name: auc_gain_low
        description: The lower end of that gain's 95% interval, from DeLong's paired test.
        data_type: double
      - name: auc_gain_high
        description: The upper end of that interval.
        data_type: double
      - name: is_recommended
        description: >
          True for the scorer that `findings` names, if any fits. In English that is rules_tuned,
          unless another has a significantly higher AUC.
        data_type: boolean
        constraints: [{type: not_null}]
