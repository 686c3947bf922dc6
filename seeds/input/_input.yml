seeds:
  - name: known_columns
    description: >
      Column names from review platforms and data sets, in several languages. Case, accents, spaces
      and punctuation are ignored. The lowest preference is selected, and a tie fails the build. The hint
      `labels` marks names whose numbers are more often classes than stars, `any_id` names that are
      as often the product's id as the review's, `votes` names that may count a review's upvotes,
      and `piece` names for a part of the text.
      `placeholder` is what a platform writes in a piece that was left empty.
    config:
      column_types:
        {name: string, role: string, preference: integer, hint: string, placeholder: string}
  - name: rating_words
    description: >
      Words found in rating columns: a sentiment, a marker for unrated, or a word for a symbol
      (a number, a star, a slash or nothing).
    config:
      column_types: {word: string, meaning: string, symbol: string}
  - name: month_names
    description: >
      The months' names and abbreviations in 21 languages, in lower case and without accents. They
      are from the Unicode CLDR, via Babel: see tests/python/month_names.py.
    config:
      column_types: {name: string, month_number: integer}
  - name: corpus_expectations
    description: >
      The range expected of each measure in int_corpus_measures. A violated invariant fails the
      build. `findings` reports the other failed expectations.
    config:
      column_types:
        expectation: string
        measure: string
        is_invariant: boolean
        min_value: double
        max_value: double
        description: string
