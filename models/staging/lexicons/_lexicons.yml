models:
  - name: stg_user_lexicon_lines
    description: One row per line of the files in the `lexicons` var, with its entry and value where it has them.
  - name: stg_lexicon_entries
    description: >
      One row per entry of every lexicon. `term` is null for an entry that isn't made of words.
      Only a published lexicon may give a term two values.
