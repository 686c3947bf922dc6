exposures:
  - name: study_pages
    label: Report of the studies
    description: The pages Length and volume, How much text, Scorers and Classifiers.
    type: dashboard
    owner: {name: starwords}
    depends_on:
      - ref('starwords', 'accuracy_by_length')
      - ref('starwords', 'classifier_accuracy')
      - ref('starwords', 'classifier_confusion')
      - ref('starwords', 'enough_text')
      - ref('starwords', 'feature_ranking')
      - ref('starwords', 'learning_curves')
      - ref('starwords', 'length_volume_accuracy')
      - ref('starwords', 'length_volume_density')
      - ref('starwords', 'length_volume_effects')
      - ref('starwords', 'length_volume_gains')
      - ref('starwords', 'length_volume_spread')
      - ref('starwords', 'rating_counts')
      - ref('starwords', 'rating_terms')
      - ref('starwords', 'report_findings')
      - ref('starwords', 'sample_draws')
      - ref('starwords', 'sample_precision')
      - ref('starwords', 'scorer_comparison')
      - ref('starwords', 'scorer_confusion')
      - ref('starwords', 'scorer_fit')
      - ref('starwords', 'scorer_terms')
      - ref('starwords', 'tree_rules')
