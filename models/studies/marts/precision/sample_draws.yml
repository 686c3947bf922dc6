models:
  - name: sample_draws
    description: >
      One row per plain lexicon, sample size and draw: the points of the funnel plot. A lexicon that
      matches none of the corpus's words has no rows.
    data_tests:
      - has_grain:
          arguments: {columns: [scorer, sample_words, draw_number]}
    columns:
      - name: scorer
        description: "{{ doc('scorer') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: sample_words
        description: >
          The words drawn, with replacement, from the alphabetic words that aren't stop words.
        data_type: integer
        constraints: [{type: not_null}]
      - name: draw_number
        description: The draw of this size, from 1 to 250.
        data_type: integer
        constraints: [{type: not_null}]
      - name: valued_words
        description: "{{ doc('valued_words') }}"
        data_type: integer
        constraints: [{type: not_null}]
      - name: mean_score
        description: "{{ doc('mean_score') }}"
        data_type: double
