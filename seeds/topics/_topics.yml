seeds:
  - name: common_words
    description: >
      The words of each language that can't be topics, with the role of each: a determiner
      (the), a demonstrative (this), a link (is), a contrast (but), a conjunction (and), other
      grammar, a modifier (new), or a filler noun (thing). The lists are model-labelled.
    config:
      column_types: {language: string, word: string, role: string}
    data_tests:
      - has_grain:
          arguments: {columns: [language, word]}
  - name: plural_endings
    description: The suffixes that a noun of each language may have in the singular and the plural.
    config:
      column_types: {language: string, singular: string, plural: string}
