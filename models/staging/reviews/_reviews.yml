models:
  - name: base_input_source
    description: One row that names the input, with the settings of the Python readers.

  - name: base_input_files
    description: >
      Opens the input, and exposes its selected columns to base_input_rows. One row per log message
      or error.
    config:
      post_hook: "{{ starwords.log_input_messages() }}"

  - name: base_input_rows
    description: >
      One row per row read, with the selected cells as text and any parse error. A text that is
      already stored has only its hash. The table is empty between builds: stg_corpus_rows commits
      its rows, or discards them.
    config:
      contract: {enforced: true}
    columns:
      - {name: row_id, data_type: bigint}
      - {name: source_name, data_type: string}
      - {name: source_file, data_type: string}
      - {name: block_start, data_type: bigint}
      - {name: given_id, data_type: string}
      - {name: is_any_id, data_type: boolean}
      - {name: item_id, data_type: string}
      - {name: item_name, data_type: string}
      - name: segments
        data_type: struct(segment string, value string, is_asked_for boolean)[]
      - {name: date_cell, data_type: string}
      - {name: rating_cell, data_type: string}
      - {name: is_label_column, data_type: boolean}
      - name: text
        data_type: string
        # Compressing would double the time of the load, to save a third of the space.
        constraints:
          - {type: custom, expression: using compression uncompressed, warn_unsupported: false}
      - {name: text_hash, data_type: bigint}
      - {name: problem, data_type: string}

  - name: base_input_rating_cells
    description: One row per distinct rating as written, with the number or word in it.

  - name: base_input_ratings
    description: One row per file and rating as written, with its stars and sentiment or its error.

  - name: base_input_date_cells
    description: One row per distinct date as written, with the numbers in it.

  - name: base_input_dates
    description: One row per file and date as written, with the date, or null if it is ambiguous.

  - name: base_input_parsed_rows
    description: One row per row read, with its rating and date parsed, and without its text.

  - name: base_input_duplicates
    description: One row per readable row that shares its id or, if it has none, its text.

  - name: base_input_superseded_rows
    description: One row per version of a review that a later export has replaced.

  - name: base_input_validation
    description: One row per row read, with its unique id or the reason why it is rejected.

  - name: base_input_scale_check
    description: One row, with an error message if the ratings may not be on the default scale.

  - name: base_input_row_check
    description: One row that summarises the rejected rows, with an error message if they suggest a parse error.

  - name: stg_corpus_rows
    description: >
      The stored corpus: one row per row of the last accepted input, valid or
      rejected. Its texts, item names and segments are in stg_corpus_texts, by `row_id`.
      stg_earlier_reviews has two hashes for each review of the last complete build.
    config:
      meta: {extra_relations: [stg_corpus_texts, stg_earlier_reviews]}

  - name: stg_reviews
    description: >
      One row per accepted review. `review_key` numbers them from 1 within a build, whatever the
      input's row order. `text_hash` is stable across builds, and is the key of per-text results.

  - name: stg_review_segments
    description: One row per accepted review and segment in which it has a value.

  - name: stg_texts
    description: One row per distinct text to tokenise, with the `row_id` of its first copy.
