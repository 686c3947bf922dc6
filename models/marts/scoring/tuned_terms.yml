models:
  - name: tuned_terms
    description: One row per term of `rules_tuned` and cue, with your `custom_words`.
    data_tests:
      - has_grain:
          arguments: {columns: [term, cue]}
    columns:
      - name: term
        description: A word, phrase or emoji.
        data_type: string
      - name: cue
        description: The word that the term must follow, or the empty string.
        data_type: string
      - name: value
        description: Its value before any rule applies.
        data_type: double
      - name: effect
        description: Its effect on the following terms (denies, doubts or affirms), if it is a frame.
        data_type: string
      - name: reach
        description: The scope of that effect, in words.
        data_type: integer
      - name: anchor_position
        description: The 1-based position, in the cue and term together, of the word that is tested for upper case.
        data_type: integer
