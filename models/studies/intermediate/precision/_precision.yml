models:
  - name: int_word_pool
    description: >
      One row per plain lexicon that matches any word: the shares of valued and of positive words
      among the alphabetic words that aren't stop words.
  - name: int_word_draws
    description: The positive and negative word counts of each random sample of words.
