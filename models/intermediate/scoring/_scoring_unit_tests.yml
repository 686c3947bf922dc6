unit_tests:
  - name: a_word_listed_as_positive_and_negative_counts_as_neither
    model: int_lexicon_terms
    given:
      - input: ref('starwords', 'stg_validated_input')
        rows: []
      - input: ref('starwords', 'stg_lexicon_entries')
        rows:
          - {lexicon: bing, term: envious, value: 1}
          - {lexicon: bing, term: envious, value: -1}
          - {lexicon: bing, term: second rate, value: -1}
          - {lexicon: bing, term: null, value: 1}
    expect:
      rows:
        - {lexicon: bing, term: second rate, term_words: 2, value: -1}
