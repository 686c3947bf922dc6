models:
  - name: scorer_confusion
    description: One row per scorer, rating and predicted class, over the distinct texts that have a rating.
    data_tests:
      - has_grain:
          arguments: {columns: [scorer, stars, sentiment, predicted_sentiment]}
    columns:
      - name: scorer
        description: "{{ doc('scorer') }}"
        data_type: string
      - name: stars
        description: "{{ doc('stars') }}"
        data_type: integer
      - name: sentiment
        description: "{{ doc('sentiment') }}"
        data_type: string
      - name: predicted_sentiment
        description: Positive for a score above 0, negative for one below, and neutral for 0.
        data_type: string
      - name: review_count
        description: "{{ doc('review_count') }}"
        data_type: bigint
