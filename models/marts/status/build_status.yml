models:
  - name: build_status
    description: One row, which says whether every public table comes from the same reviews and settings.
    columns:
      - name: is_complete
        description: False while a table is missing, has failed a test or comes from other reviews or settings than the rest.
        data_type: boolean
      - name: started_at
        description: When the reviews were loaded, in local time.
        data_type: timestamp
      - name: finished_at
        description: When the last table was built from them. Null until then.
        data_type: timestamp
      - name: pending_tables
        description: The tables that are missing, or may still contain results from previous reviews or settings.
        data_type: string[]
      - name: has_studies
        description: Whether the five studies were built. A build without them can be complete too.
        data_type: boolean
