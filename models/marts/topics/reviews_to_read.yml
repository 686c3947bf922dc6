models:
  - name: reviews_to_read
    description: >
      One row for each of up to five negative reviews that an item's owner should read first.
    data_tests:
      - has_grain:
          arguments: {columns: [item_id, reading_order]}
    columns:
      - name: item_id
        description: "{{ doc('item_id') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: reading_order
        description: >
          From 1. Reviews with most of the item's complaints come first, then the latest year's,
          then those whose topics have the most negative star_effect.
        data_type: integer
        constraints: [{type: not_null}]
      - name: review_id
        description: "{{ doc('review_id') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: review_date
        description: The date of the review.
        data_type: date
      - name: stars
        description: "{{ doc('stars') }}"
        data_type: integer
      - name: complaints
        description: The terms of item_complaints that it uses.
        data_type: string
      - name: topics
        description: The topics that it complains of, in ascending order of score.
        data_type: string
      - name: quote
        description: "{{ doc('quote') }}"
        data_type: string
