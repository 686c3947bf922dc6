models:
  - name: stg_validated_input
    description: One row. A model that reads no reviews depends on it, so that it runs after all input is validated.
