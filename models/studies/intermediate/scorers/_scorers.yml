models:
  - name: int_term_samples
    description: >
      One row per review in either sample that terms are evaluated on: one of all the distinct texts,
      and one of those rated negative or positive.
  - name: int_sampled_matches
    description: The rows of find_matches() for the texts in int_term_samples.
