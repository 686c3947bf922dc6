# A row of finding_metrics for a large English corpus with stars, items, segments and dates.
includes_studies: true
corpus:
  source_name: dryers.csv
  review_count: 12000
  word_count: 622678
  item_count: 538
  read_count: 12000
  rejected_count: 0
  rating_only_count: 0
  rated_count: 12000
  negative_count: 1800
  neutral_count: 1200
  positive_count: 9000
  smaller_class_share: 0.1667
  is_imbalanced: false
  duplicate_count: 273
  repeated_text_share: 0.02275
  has_many_duplicates: false
  is_english: true
  lexicon_coverage: 0.0942
  english_word_share: 0.9721
  first_date: 2002-03-02
  last_date: 2015-08-31
  month_only_date_count: 0
  unclear_date_count: 0
  unclear_date_example: null
rejections: []
updates: {previous_count: 0, added_count: 12000, edited_count: 0, deleted_count: 0, unchanged_count: 0}
ranking:
  item_count: 538
  has_imputed_stars: false
  overall_stars: 4.1
  above_count: 2
  below_count: 1
  top_items:
    - {item_id: B1, item_name: Turbo, adjusted_stars: 4.512, review_count: 1297}
    - {item_id: B2, item_name: B2, adjusted_stars: 4.4, review_count: 80}
  bottom_items:
    - {item_id: B3, item_name: Fold, adjusted_stars: 3.126, review_count: 45}
complaints:
  has_sentiment: true
  can_compare_items: true
  item_count: 1
  top_items:
    - item_id: B3
      item_name: Fold
      negative_count: 1020
      top_terms:
        - {term: melted, review_count: 31, expected_count: 2.46}
        - {term: smoke, review_count: 9, expected_count: 1.0}
segments:
  segment_count: 2
  has_stars: true
  names_without_gap: [sales_channel]
  gaps:
    - segment: verified_purchase
      do_periods_differ: true
      high: {value: is_verified, adjusted_stars: 4.168, review_count: 9797, median_date: 2014-05-03}
      low: {value: "N", adjusted_stars: 3.708, review_count: 1, median_date: 2012-02-20}
topics:
  are_user_defined: false
  has_common_words: true
  has_polarity: true
  has_stars: true
  are_sampled: false
  sample_size: 11183
  most_mentioned: [cord, price]
  most_negative:
    - {topic: cord, negative_count: 291, review_count: 1234}
    - {topic: heat, negative_count: 120, review_count: 900}
  largest_star_effects:
    - {topic: bonnet, star_effect: -1.52, negative_count: 63}
    - {topic: box, star_effect: -1.0, negative_count: 40}
  most_positive:
    - {topic: price, positive_count: 873, review_count: 1216}
    - {topic: cord, positive_count: 570, review_count: 1234}
changes:
  has_dates: true
  has_stars: true
  change_count: 2
  worse:
    - {item_id: null, item_name: null, topic: cord, measure: complaints, before: 0.02, after: 0.0815, since: 2015-03-01, size: 9.0}
  better:
    - {item_id: B1, item_name: Turbo, topic: null, measure: stars, before: 3.5, after: 4.456, since: 2014-11-24, size: 12.0}
rated_texts: {negative_count: 1663, positive_count: 8527, polar_count: 10190, are_too_few: false}
scorer: {name: rules_tuned, auc: 0.9295, is_predictive: true, are_ratings_reversed: false}
model:
  name: learned
  auc: 0.9822
  auc_low: 0.9739
  auc_high: 0.9879
  scorer_auc: 0.9191
  auc_gain: 0.0631
  auc_gain_low: 0.0492
  auc_gain_high: 0.0769
  negative_recall: 0.839
  negative_precision: 0.7246
  false_alarm_share: 0.0234
  star_error: 0.3876
  calibration_error: 0.0171
  no_evidence_share: 0.0005
  contradicted_share: 0.0373
  contradicted_count: 76
  polar_count: 2035
  negative_count: 323
  positive_count: 1712
  is_predictive: true
  has_gain: true
  has_significant_gain: true
  has_significant_loss: false
  is_test_set_small: false
training:
  is_carried_over: false
  is_learned: true
  source_name: january.csv
  source_review_count: 11456
  original_auc: 0.9811
  have_rules_changed: false
  has_language_changed: false
  trainable_count: 8945
  trained_count: 8008
  has_train_set_doubled: false
  has_new_ratings: false
  new_text_count: null
  new_text_auc: null
  has_auc_dropped: null
min_texts_per_group: 20
length_volume_variants:
  - scorer: afinn
    design: micro
    is_default: true
    min_volume: 96
    max_volume: 1480
    length_group_count: 5
    mean_accuracy: 0.7667
    mean_accuracy_low: 0.7479
    mean_accuracy_high: 0.7844
    is_predictive: true
    best_group: {accuracy: 0.8233, min_words: 1, max_words: 20}
    worst_group: {accuracy: 0.7274, min_words: 89, max_words: 1704}
    length_effect: {p_value: 0.0058, is_significant: true, significant_count: 5, scorer_count: 6}
    volume_effect: {estimate: 0.0058, estimate_low: -0.0004, estimate_high: 0.0121, is_significant: false, significant_count: 0, scorer_count: 6}
scorer_comparison: {negative_recall: 0.8677, positive_recall: 0.8391}
runner_up_scorer: {name: rules, auc: 0.8542, is_significantly_worse: true}
misleading_terms:
  - {term: blow, value: -1.0, review_count: 1500, negative_share: 0.137, usual_negative_share: 0.168}
  - {term: refund, value: 1.0, review_count: 90, negative_share: 0.8, usual_negative_share: 0.16}
precision_variants:
  - {scorer: bing, is_default: true, margin: 0.1, reviews_needed: 106, words_needed: 1768}
polarity_classifier: {model: learned, runner_up: pretrained, test_reviews: 646, accuracy: 0.9412, accuracy_low: 0.9203, accuracy_high: 0.9568, is_predictive: true, is_clearly_ahead: false}
stars_classifier: {model: learned, runner_up: doc2vec_logistic, test_reviews: 595, accuracy: 0.5092, accuracy_low: 0.4691, accuracy_high: 0.5492, is_predictive: true, is_clearly_ahead: true}
features:
  count_rule_accuracy: 0.7322
  decision_tree_accuracy: 0.7724
  decision_tree_selected_accuracy: 0.7701
  random_forest_accuracy: 0.7353
  forest_train_accuracy: 0.9601
  models_better_than_rule: [decision_tree, learned]
  selected_names: [word_difference, positive_word_share]
curve:
  train_reviews: 2680
  scorer_accuracy: 0.8684
  learned_accuracy: 0.9412
  only_model_right: 59
  only_rival_right: 12
  p_value: 0.00000001
  has_significant_loss: false
  plateau_size: 20
  significant_gain_size: 100
