models:
  - name: report_findings
    description: >
      The answers of `findings` as the report words them, without the names of tables and settings.
      One row per question, and for the studies of length, volume and enough text, one more for each
      scorer and design that a reader can choose.
    data_tests:
      - has_grain:
          arguments: {columns: [finding_id, scorer, design]}
    columns:
      - name: finding_id
        description: The question's name in `findings`.
        data_type: string
        constraints: [{type: not_null}]
      - name: scorer
        description: The scorer that this answer is for. Null for the answer that `findings` gives.
        data_type: string
      - name: design
        description: The design that this answer is for, in the study of length and volume.
        data_type: string
      - name: question
        description: The question, in plain words.
        data_type: string
      - name: answer
        description: The answer for this corpus.
        data_type: string
        constraints: [{type: not_null}]
