models:
  - name: segments
    description: One row per segment and value, with its rating compared with the segment's other values.
    data_tests:
      - has_grain:
          arguments: {columns: [segment, value]}
    columns:
      - name: segment
        description: "{{ doc('segment') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: value
        description: "{{ doc('segment_value') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: review_count
        description: "{{ doc('review_count') }}"
        data_type: bigint
        constraints: [{type: not_null}]
      - name: distinct_texts
        description: "{{ doc('texts_with_stars') }}"
        data_type: bigint
        constraints: [{type: not_null}]
      - name: mean_stars
        description: "{{ doc('mean_stars') }}"
        data_type: double
      - name: adjusted_stars
        description: "{{ doc('adjusted_stars') }}"
        data_type: double
      - name: stars_low
        description: "{{ doc('stars_low') }}"
        data_type: double
      - name: stars_high
        description: "{{ doc('stars_high') }}"
        data_type: double
      - name: overall_stars
        description: "{{ doc('overall_stars') }}"
        data_type: double
      - name: standing
        description: "{{ doc('standing') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: early_date
        description: The first quartile of its review dates.
        data_type: date
      - name: median_date
        description: The median of its review dates.
        data_type: date
      - name: late_date
        description: The third quartile of its review dates.
        data_type: date
