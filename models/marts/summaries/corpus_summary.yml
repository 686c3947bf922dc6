models:
  - name: corpus_summary
    description: One row, with the size of the corpus.
    columns:
      - name: review_count
        description: '{{ doc("review_count") }}'
        data_type: bigint
      - name: rated_count
        description: The number of reviews that have stars or a label.
        data_type: bigint
      - name: item_count
        description: The number of distinct items.
        data_type: bigint
      - name: word_count
        description: The total number of words in the reviews.
        data_type: bigint
      - name: median_words
        description: The median review length, in words.
        data_type: double
      - name: first_date
        description: The date of the earliest review. Null without dates.
        data_type: date
      - name: last_date
        description: The date of the latest review. Null without dates.
        data_type: date
