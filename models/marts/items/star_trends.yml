models:
  - name: star_trends
    description: One row per item and period with reviews, and one per period for all reviews.
    data_tests:
      - has_grain:
          arguments: {columns: [item_id, period_start]}
    columns:
      - name: item_id
        description: The item, or null for all reviews.
        data_type: string
      - name: period_start
        description: "{{ doc('period_start') }}"
        data_type: date
        constraints: [{type: not_null}]
      - name: period_unit
        description: "{{ doc('period_unit') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: review_count
        description: The period's reviews that have stars, actual or expected. A repeated text counts once.
        data_type: bigint
        constraints: [{type: not_null}]
      - name: mean_stars
        description: The mean stars. A review without stars uses its expected_stars or its label.
        data_type: double
        constraints: [{type: not_null}]
      - name: stars_low
        description: The lower end of the mean's 95% interval. Null for fewer than three reviews.
        data_type: double
      - name: stars_high
        description: The upper end of the mean's 95% interval.
        data_type: double
