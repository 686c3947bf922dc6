exposures:
  - name: answer_pages
    label: Report
    description: The pages that every report has.
    type: dashboard
    owner: {name: starwords}
    depends_on:
      - ref('starwords', 'changes')
      - ref('starwords', 'clause_rules')
      - ref('starwords', 'corpus_summary')
      - ref('starwords', 'data_quality')
      - ref('starwords', 'item_complaints')
      - ref('starwords', 'item_topics')
      - ref('starwords', 'items')
      - ref('starwords', 'length_distribution')
      - ref('starwords', 'prediction_accuracy')
      - ref('starwords', 'rating_counts')
      - ref('starwords', 'rating_intercepts')
      - ref('starwords', 'rejected_reviews')
      - ref('starwords', 'report_findings')
      - ref('starwords', 'review_disagreements')
      - ref('starwords', 'reviews_to_read')
      - ref('starwords', 'score_distribution')
      - ref('starwords', 'segments')
      - ref('starwords', 'star_trends')
      - ref('starwords', 'term_weights')
      - ref('starwords', 'topic_quotes')
      - ref('starwords', 'topic_trends')
      - ref('starwords', 'topics')
      - ref('starwords', 'tuned_rules')
      - ref('starwords', 'tuned_terms')
      - ref('starwords', 'word_rules')
