models:
  - name: tuned_rules
    description: One row, with the weights and rule words of `rules_tuned`. The lists have a space between words.
    data_tests:
      - has_grain:
          arguments: {columns: [scorer]}
    columns:
      - name: scorer
        description: "{{ doc('scorer') }}"
        data_type: string
      - name: negation_reach
        description: The maximum distance, in words, from a negator to the term.
        data_type: integer
      - name: negation_weight
        description: The weight of a negated term, whose sign is also reversed.
        data_type: double
      - name: confirmation_weight
        description: The weight of a term just after a confirmer.
        data_type: double
      - name: capitals_weight
        description: The weight of a term in capitals.
        data_type: double
      - name: contrast_weight
        description: The weight of a term up to three words after a contrast.
        data_type: double
      - name: negative_weight
        description: The weight of a term that is negative once the other rules have applied.
        data_type: double
      - name: negators
        description: Words such as "not".
        data_type: string
      - name: confirmers
        description: Words such as "very".
        data_type: string
      - name: contrasts
        description: Words such as "but". They end the scope of the preceding rule words.
        data_type: string
      - name: barriers
        description: Other words that end the scope of the preceding rule words.
        data_type: string
