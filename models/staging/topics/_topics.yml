models:
  - name: stg_user_topics
    description: One row per term of the file in the `topics` var. A line that lacks one has nulls.
