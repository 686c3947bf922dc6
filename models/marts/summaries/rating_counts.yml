models:
  - name: rating_counts
    description: One row per rating, with its number of reviews. Unrated reviews have a row of nulls.
    data_tests:
      - has_grain:
          arguments: {columns: [stars, sentiment]}
    columns:
      - name: stars
        description: '{{ doc("stars") }}'
        data_type: integer
      - name: sentiment
        description: The class of those stars, or the label.
        data_type: string
      - name: review_count
        description: '{{ doc("review_count") }}'
        data_type: bigint
