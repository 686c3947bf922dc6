models:
  - name: topic_quotes
    description: One row for each of up to five negative and five positive mentions of a topic.
    data_tests:
      - has_grain:
          arguments: {columns: [topic, sentiment, quote_rank]}
    columns:
      - name: topic
        description: "{{ doc('topic') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: sentiment
        description: The mention's polarity, negative or positive.
        data_type: string
        constraints: [{type: not_null}]
      - name: quote_rank
        description: >
          From 1. Short reviews whose rating agrees with the mention come first, then the latest
          year's, then those with the largest absolute score.
        data_type: integer
        constraints: [{type: not_null}]
      - name: review_id
        description: "{{ doc('review_id') }}"
        data_type: string
        constraints: [{type: not_null}]
      - name: item_id
        description: "{{ doc('item_id') }}"
        data_type: string
      - name: review_date
        description: The date of the review.
        data_type: date
      - name: stars
        description: "{{ doc('stars') }}"
        data_type: integer
      - name: quote
        description: "{{ doc('quote') }}"
        data_type: string
