models:
  - name: word_rules
    description: >
      One row per step of the tokeniser, for programs that can't call `tokenize`. Normalise the text
      to NFC, pad it with a space at each end, apply the steps in order to all matches, convert the
      result to lower case, split it on spaces, and drop the empty strings.
    data_tests:
      - has_grain:
          arguments: {columns: [step]}
    columns:
      - name: step
        description: The order of the steps.
        data_type: integer
      - name: pattern
        description: A regular expression, as RE2, Java and JavaScript (with the `gu` flags) read it.
        data_type: string
      - name: replacement
        description: The replacement for each match. $1 is its first capture group.
        data_type: string
