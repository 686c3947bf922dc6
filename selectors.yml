selectors:
  - name: answers
    description: Everything but the five studies.
    definition:
      method: fqn
      value: "*"
      exclude:
        - {method: path, value: models/studies}

  - name: spark
    description: The models that scale with the corpus and need no fitted model. DuckDB builds the rest.
    default: "{{ (target.type == 'spark') | as_bool }}"
    definition:
      method: fqn
      value: int_text_scores
      parents: true
      indirect_selection: empty
      exclude:
        - {method: fqn, value: stg_validated_input}
        - {method: fqn, value: stg_user_topics}
        - {method: fqn, value: stg_source_model, parents: true}
