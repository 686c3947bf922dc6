models:
  - name: int_text_tokens
    description: >
      One row per distinct text, with its counts of words and punctuation. This is the only model
      that runs the word rules over the corpus.
    columns:
      - name: row_id
        description: The row of stg_corpus_texts that the text was read from. A batch is a range of it.
      - name: normalized_text
        description: >
          The words in their original case, with one space between them and at each end. A word that
          ends a sentence has a full stop, and one that ends any other clause has a comma.
  - name: int_reviews
    description: One row per review, with its word count and without its text.
