models:
  - name: rejected_reviews
    description: One row per rejected input row. Every input row is either here or in `reviews`.
    data_tests:
      - has_grain: {arguments: {columns: [source_file, source_row]}}
    columns:
      - name: source_file
        description: The file that contains the row.
        data_type: string
        constraints: [{type: not_null}]
      - name: source_row
        description: The row's 1-based position in its file. Titles, the header and empty rows don't count.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: reason
        description: >
          No text, text over 1 MB, repeated row, superseded by a later version, unreadable rating,
          rating outside the scale, wrong number of cells, unclosed quote, not a JSON object, or
          nested too deeply.
        data_type: string
        constraints: [{type: not_null}]
      - name: review_id
        description: The row's id, if it has one that could be read.
        data_type: string
      - name: rating_as_written
        description: The row's rating, verbatim from the file.
        data_type: string
      - name: text_start
        description: The first 200 characters of the row's text.
        data_type: string
