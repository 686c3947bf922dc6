models:
  - name: int_balanced_reviews
    description: Equal numbers of positive and negative reviews, each with its length group.
  - name: int_length_groups
    description: >
      One row per design and length group, for the designs that have enough reviews. max_draw_size is
      the m of docs/methods/length-and-volume.md, and pool_size is the effective population size.
  - name: int_cell_draws
    description: >
      One row per design, repeat and drawn review. The review is in its length group's cells from
      volume first_step on.
  - name: int_cell_counts
    description: >
      The number of reviews of each class by cell, repeat, is_held_out and score. These are the
      sufficient statistics of a fit.
  - name: int_cell_fits
    description: The logistic regression of each cell and repeat.
  - name: int_volume_gains
    description: >
      One row per design, scorer and length group: the accuracy that the largest volume gains over
      the smallest on the same held-out reviews.
