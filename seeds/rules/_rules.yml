seeds:
  - name: scorers
    description: >
      One row per built-in scorer. Add a row to add a scorer. A weight multiplies a term's value,
      so a weight of 1 changes nothing.
    config:
      column_types:
        scorer: string
        lexicons: string
        expression_lists: string
        resolves_ambiguity: boolean
        negation_reach: integer
        negation_weight: double
        confirmation_weight: double
        capitals_weight: double
        contrast_weight: double
        negative_weight: double
    data_tests:
      - has_grain:
          arguments: {columns: [scorer]}
    columns:
      - name: lexicons
        description: The lexicons to sum, separated by spaces. `bing*0.5` halves Bing's values.
      - name: expression_lists
        description: Lists in `expressions` whose values replace the lexicons' own.
      - name: resolves_ambiguity
        description: Whether a word in `ambiguous_words` counts only after one of its cues.
      - name: negation_reach
        description: The maximum distance, in words, from a negator to the term. 0 disables negation.
        data_tests:
          - accepted_values:
              arguments: {values: [0, 1, 2, 3], quote: false}
      - name: negation_weight
        description: The weight of a negated term, whose sign is also reversed.
      - name: confirmation_weight
        description: The weight of a term just after a confirmer.
      - name: capitals_weight
        description: The weight of a term in capitals.
      - name: contrast_weight
        description: The weight of a term up to three words into a "but" clause.
      - name: negative_weight
        description: The weight of a term that is negative once the other rules have applied.

  - name: rule_words
    description: >
      Words that change the terms after them. A negator reverses, a confirmer strengthens, and a
      contrast starts a clause with a higher weight. A contrast or a barrier ends a negator's scope,
      as in "not only good".
    config:
      column_types: {word: string, role: string}
    data_tests:
      - has_grain:
          arguments: {columns: [word]}

  - name: word_ranks
    description: The 500 most frequent words in six corpora of English reviews. They select each phrase's anchor.
    config:
      column_types: {word: string, frequency_rank: integer}

  - name: ambiguous_words
    description: Words that carry sentiment only just after a cue, as in "I like it" but not "tastes like soap".
    config:
      column_types: {word: string, cue: string}

  - name: expressions
    description: >
      Words and phrases with values of their own, model-labelled for this project. `idioms` are
      equivalent to good or bad, and `review_terms` are review vocabulary that general lexicons lack.
      A value of 0 disables the entry's words. `{a|b} c` expands to `a c` and `b c`.
    config:
      column_types: {list_name: string, entry: string, value: double}

  - name: frames
    description: >
      Words and phrases that change the terms up to `reach` words after them in their clause,
      model-labelled for this project. They are written as `expressions` are.
    config:
      column_types: {effect: string, reach: integer, entry: string}
    columns:
      - name: effect
        description: >
          `denies` negates the terms in its scope, unless a negator follows it. `doubts` negates only
          positive terms, as hypothetical. `affirms` contains a negator that doesn't negate.
        data_tests:
          - accepted_values:
              arguments: {values: [denies, doubts, affirms]}
