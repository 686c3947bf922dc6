seeds:
  - name: lexicon_film_terms
    description: >
      The terms that the published study of counted features added to Bing for film reviews, with 1
      for positive and -1 for negative. The var film_terms enables them.
    config:
      column_types: {entry: string, value: double}
