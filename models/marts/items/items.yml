models:
  - name: items
    description: One row per item, with its name and its rating compared with the other items'.
    columns:
      - name: item_id
        description: "{{ doc('item_id') }}"
        data_type: string
        constraints: [{type: not_null}]
        data_tests: [unique]
      - name: item_name
        description: The most frequent name in its reviews, or its id if they have none.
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
