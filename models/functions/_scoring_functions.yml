models:
  - name: tokenize
    description: "`tokenize(text)`: the text's words, as a list in lower case."
  - name: sentiment_score
    description: "`sentiment_score(text, scorer)`: the score that `review_scores` would give the text."
  - name: explain_score
    description: >
      `explain_score(text, scorer)`: a table with a row for each term that counts, the rules that
      applied to it, and its value. The values sum to the score.
