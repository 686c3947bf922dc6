models:
  - name: reviews
    description: One row per review that was loaded, rated or not.
    columns:
      - name: review_id
        description: "{{ doc('review_id') }}"
        data_type: string
        data_tests: [unique, not_null]
      - name: item_id
        description: "{{ doc('item_id') }}"
        data_type: string
      - name: review_date
        description: >
          The day of the review, or the first of its month if only that is given. Null where the
          file has no date, or the date is ambiguous.
        data_type: date
      - name: rating
        description: The rating as the file gives it, on the file's own scale.
        data_type: double
      - name: stars
        description: "{{ doc('stars') }}"
        data_type: integer
      - name: sentiment
        description: "{{ doc('sentiment') }}"
        data_type: string
      - name: text
        description: The review itself, without its title.
        data_type: string
      - name: word_count
        description: The number of words, as `tokenize` finds them.
        data_type: integer
