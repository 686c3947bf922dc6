name: starwords
version: 0.2.0
profile: starwords
require-dbt-version: [">=1.11.0", "<1.12.0"]

flags:
  send_anonymous_usage_stats: false
  # An invalid file or setting fails the build immediately, before any result is replaced.
  fail_fast: true
  skip_nodes_if_on_run_start_fails: true

vars:
  # Input
  reviews: null  # A file, directory or glob. Null keeps the stored reviews, if any.
  reviews_model: null  # As a dbt package: a model of your project to read instead of a file.
  sample: false  # Read the bundled sample, which is the default for a new warehouse.
  text_column: null  # The text column, if its name isn't recognised. It may be a list.
  rating_column: null  # The stars or label column, if its name isn't recognised.
  id_column: null  # The review id column, if its name isn't recognised.
  item_column: null  # The item id column, if its name isn't recognised.
  item_name_column: null  # The item name column, if its name isn't recognised.
  segment_columns: null  # A list of columns to compare reviews by, besides the recognised ones.
  date_column: null  # The review date column, if its name isn't recognised.
  rating_scale: null  # The lowest and highest rating. Null is [1, 5], if the ratings fit that scale.
  encoding: null  # Only for text that is neither Unicode nor Windows-1252, such as cp1251.
  max_rejected_share: 0.25  # Fail if the share of unreadable rows exceeds this.

  # Scoring
  custom_words: null  # A file of words, phrases and emoji with values, for rules_tuned. 0 disables one.
  lexicons: {}  # Your own lexicon files by scorer name, such as {nrc: path, menu: path}.

  # Predicting
  model: null  # The warehouse whose model is reused instead of training. It may be this one.

  # Topics
  topics: null  # A file of topic,term lines, instead of the discovered topics.
  max_topic_words: 40000000  # The maximum word count of the sample for topics and complaints.

  # Length and volume
  random_seed: 1  # Every sample and split comes from a hash of this and the review's text.
  length_quantiles: 5  # The number of length groups.
  volume_steps: 5  # The number of sample sizes per length group.
  repeats: 10  # The number of draws per cell.

  # How much text, and counted features
  score_margin: 0.1  # The margin of error that the required sample size must achieve, on a scale of -1 to 1.
  film_terms: false  # Extend Bing with the film terms when counting features.
  max_word_pool_reviews: 30000  # The maximum review count of the precision study's word pool.
  max_tree_reviews_per_class: 2500  # The maximum training reviews per class for the trees.

  # Classifiers
  max_reviews_per_class: 30000  # The maximum reviews per class for a classifier.
  max_slow_reviews_per_class: 1000  # The same, for Doc2Vec and the models that use its vectors.

  # Resources
  memory_limit: null  # DuckDB's memory, such as 2GB. Null is 4 GB or 40% of the machine's, if less.
  batch_size: 250000  # The maximum texts per batch of tokenising, scoring or predicting.
  spill_folder: null  # DuckDB's spill directory. Null is next to the warehouse.
  cores: null  # DuckDB's thread count. Null is the number of CPU cores.
  spark_folder: null  # The absolute path of Spark's output directory, which DuckDB reads.

  # Development
  unit_tests: false  # Also run the dbt unit tests.

on-run-start:
  - "{{ starwords.start_build() }}"

on-run-end:
  - "{{ starwords.end_build(results) }}"

seeds:
  starwords:
    +schema: seeds
    # Otherwise a seed whose columns have changed fails to load into an older warehouse.
    +full_refresh: true
    +post-hook: "{{ starwords.register_node() }}"

models:
  starwords:
    +materialized: table
    +post-hook: "{{ starwords.register_node() }}"
    staging:
      +schema: staging
      stg_validated_input: {+materialized: view}
      reviews:
        # The steps from the staged rows to the stored corpus run as one query, in stg_corpus_rows.
        +materialized: ephemeral
        base_input_source: {+materialized: table}
        base_input_files: {+materialized: table}
        base_input_rows: {+materialized: table}
        stg_corpus_rows: {+materialized: corpus}
        stg_reviews: {+materialized: view}
        stg_review_segments: {+materialized: view}
        stg_texts: {+materialized: view}
    intermediate:
      +schema: intermediate
      tokens:
        # A rebuild computes only the texts that have no rows yet. See macros/incremental.
        int_text_tokens: &incremental
          +materialized: incremental
          +incremental_strategy: append
          +pre-hook: "{{ starwords.prepare_pending_texts() }}"
          +post-hook: "{{ starwords.insert_remaining_batches() }}"
          +meta: {texts: stg_texts, label: tokens}
      scoring:
        int_text_scores: {<<: *incremental, +meta: {texts: int_text_tokens, label: scores}}
        int_review_scores: {+materialized: view}
      learned:
        int_text_predictions: {<<: *incremental, +meta: {texts: int_text_tokens, label: predictions}}
      topics:
        int_text_topics: {<<: *incremental, +meta: {texts: int_topic_texts, label: topics}}
        int_complaint_splits: {+materialized: ephemeral}
        int_counted_topics: {+materialized: view}
        int_expected_complaints: {+materialized: ephemeral}
        int_mention_cues: {+materialized: ephemeral}
        int_mention_scores: {+materialized: ephemeral}
        int_mentions: {+materialized: ephemeral}
        int_recent_reviews: {+materialized: ephemeral}
        int_sentences: {+materialized: ephemeral}
        int_star_splits: {+materialized: ephemeral}
        int_topic_texts: {+materialized: view}
    functions:
      +materialized: sql_function
    marts:
      +contract: {enforced: true}
      +persist_docs: {relation: true, columns: true}
      learned:
        rating_intercepts: {+materialized: view}
        review_predictions: {+materialized: view}
        term_weights: {+materialized: view}
      reviews: {+materialized: view}
      scoring:
        review_scores: {+materialized: view}
      status: {+materialized: view}
      topics:
        review_topics: {+materialized: view}
    studies:
      intermediate:
        +schema: intermediate
        classifiers:
          int_doc2vec_words: {+materialized: view}
          int_task_terms: {+materialized: view}
          int_trial_predictions: {+materialized: view}
          int_trial_fits: {+materialized: view}
        features:
          int_review_features: {+materialized: view}
      marts:
        +contract: {enforced: true}
        +persist_docs: {relation: true, columns: true}
        length_volume:
          # It reads a mart. dbt can't enforce a contract on a Python model, so it isn't public.
          int_length_volume_effects: {+schema: intermediate, +contract: {enforced: false}}
      metrics: {+schema: intermediate}
    findings:
      metrics: {+schema: intermediate}
      finding_metrics: {+schema: intermediate}
      rendered_findings: {+schema: intermediate}
      findings:
        +contract: {enforced: true}
        +persist_docs: {relation: true, columns: true}
      report_findings:
        +contract: {enforced: true}
        +persist_docs: {relation: true, columns: true}

unit_tests:
  starwords:
    +enabled: "{{ var('unit_tests', false) }}"
