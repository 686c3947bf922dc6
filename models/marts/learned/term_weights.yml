models:
  - name: term_weights
    description: >
      One row per term of the model: the pretrained model's, and for `learned` up to 100,000 words
      and pairs that five training reviews use and that contain fewer than four digits. With
      `rating_intercepts` it is the whole model.

      A text's terms are its words, and each pair of adjacent words joined by a space. A term
      counts each time it appears. For each row of `rating_intercepts`, the text's score is
      intercept + (sum(weight_<label>) + rules_weight * its rules_tuned score) /
      sqrt(greatest(word_count, 1)). A rating's probability is exp(score) / sum(exp(score)).
      `review_predictions` says how its columns follow from those.
    data_tests:
      - has_grain:
          arguments: {columns: [term]}
    columns:
      - name: term
        description: A word, or two words joined by a space, in lower case.
        data_type: string
      - name: use_count
        description: The term's occurrence count in the training reviews that the vocabulary was drawn from. Null for a rare term.
        data_type: bigint
      - name: weight
        description: >
          The term as a lexicon entry, above 0 for a positive term. It is the highest rating's weight minus
          the lowest's. A word that `rules_tuned` values counts through that score too.
        data_type: double
      - name: weight_1
        description: The weight for label 1, or 0 if no training review has that label.
        data_type: double
      - name: weight_2
        description: The weight for label 2, or 0 if no training review has that label.
        data_type: double
      - name: weight_3
        description: The weight for label 3, or 0 if no training review has that label.
        data_type: double
      - name: weight_4
        description: The weight for label 4, or 0 if no training review has that label.
        data_type: double
      - name: weight_5
        description: The weight for label 5, or 0 if no training review has that label.
        data_type: double
