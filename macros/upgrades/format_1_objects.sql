{#
    Format 1, which commit 5e58a3a builds, has no registry. This derives one from the names and column
    hashes of its objects. They are registered only if base_review_source exists, since a user may have the others.
#}
{% macro select_format_1_registry() %}
    {% set hashes_by_schema = {
        'seeds': {
            'ambiguous_words': '6ad9792e', 'corpus_expectations': 'c2f1e7cb', 'expressions': '45f25cf9',
            'known_columns': 'fa5233fb', 'lexicon_afinn_111': '3b84e856', 'lexicon_afinn_165': '3b84e856',
            'lexicon_bing': '3b84e856', 'lexicon_film_terms': '3b84e856', 'lexicon_vader': '3b84e856',
            'rating_words': '820c452f', 'rule_words': 'acdc18d2', 'scorers': 'cf2805b0',
            'stop_words': 'cdff1514',
        },
        'staging': {
            'base_review_columns': '1ed917f3', 'base_review_dates': 'f5241b9d',
            'base_review_exceptions': '8b1bb804', 'base_review_files': '0bc52b9a',
            'base_review_ratings': '58aba7e5', 'base_review_rows': '1e53882b',
            'base_review_source': '12bd70ca', 'stg_lexicon_entries': '8d78d82e', 'stg_reviews': 'a46fb43f',
            'stg_user_lexicon_lines': '26fd76ba',
        },
        'intermediate': {
            'int_anchors': '216ec3b7', 'int_balanced_reviews': '8cf11676', 'int_balanced_scores': '863e06fa',
            'int_cell_counts': '76921eeb', 'int_cell_draws': '664d0a53', 'int_cell_fits': 'f4e2fe3e',
            'int_classifier_findings': '9f185153', 'int_corpus_measures': '41103941',
            'int_curve_milestones': 'a7848150', 'int_data_findings': '9f185153',
            'int_doc2vec_predictions': 'ec9295a7', 'int_doc2vec_words': 'bd0838bb',
            'int_expectation_results': 'f04140db', 'int_feature_accuracy': '892f49b1',
            'int_feature_confusion': '997f2dd1', 'int_feature_findings': '9f185153',
            'int_feature_outcomes': '5db7d71b', 'int_feature_predictions': '00e2abc0',
            'int_feature_ranking': '184d9fc0', 'int_feature_reviews': '2f3fddb5',
            'int_item_findings': '9f185153', 'int_judged_reviews': '92335c92',
            'int_learned_weights': '30b7eee0', 'int_length_groups': '2c95dfb0',
            'int_length_volume_effects': 'f4a6e618', 'int_length_volume_findings': '9f185153',
            'int_length_volume_summary': '403ad064', 'int_lexicon_predictions': 'ec9295a7',
            'int_lexicon_terms': '5b3b9384', 'int_precision_findings': '9f185153',
            'int_review_marks': 'fb19df57', 'int_review_scores': '9ca29453', 'int_review_terms': 'd076f15a',
            'int_reviews': '158a3da2', 'int_score_counts': '3657469d', 'int_scorer_findings': '9f185153',
            'int_scorer_terms': '4312e0a1', 'int_scorers': '0f0382ee', 'int_split_reviews': 'c9e85837',
            'int_study_reviews': '2d6dbf59', 'int_task_classes': '1df5a832', 'int_task_reviews': 'e1c93485',
            'int_task_scores': 'a879ac0f', 'int_term_matches': 'ed17644a', 'int_term_predictions': 'ec9295a7',
            'int_term_spellings': '6c16f85a', 'int_test_reviews': 'c5ef0500',
            'int_training_reviews': 'b0340648', 'int_tree_rules': 'b8bfb91b',
            'int_trial_accuracy': '5297274e', 'int_trial_confusion': '6730eab5', 'int_trial_fits': '148a3399',
            'int_trials': '26b60a4a', 'int_vocabulary': '29b363fe', 'int_volume_gains': 'c123b23f',
            'int_word_draws': 'c930ba14', 'int_word_pool': '6804145c',
        },
        none: {
            'accuracy_by_length': 'adca2eb5', 'build_status': '13b420d3', 'classifier_accuracy': 'f5942b0f',
            'classifier_confusion': '997f2dd1', 'corpus_summary': '2642d57d', 'data_quality': 'b278f514',
            'enough_text': '99e328ac', 'explain_score()': '2397619e', 'feature_ranking': '184d9fc0',
            'findings': '12bcb258', 'item_sentiment': '0a5672a7', 'item_sentiment_by_month': '3184e954',
            'learning_curves': 'ccfc5529', 'length_distribution': 'd0e09974',
            'length_volume_accuracy': '107ae4a7', 'length_volume_effects': 'a05ac22a',
            'length_volume_repeats': '55ba5811', 'positive_probability()': '1cb251ec',
            'predict_stars()': '1cb251ec', 'rating_counts': 'a514cc90', 'rating_intercepts': '0ade4f7e',
            'rating_terms': '926690fe', 'rejected_reviews': '09c8bcb7', 'review_disagreements': 'e1f8666c',
            'review_features': 'eee7d4ec', 'review_predictions': '8fcef169', 'review_scores': 'c051dcd5',
            'reviews': '68ceeb35', 'sample_draws': '247194a0', 'sample_precision': '5503a2c1',
            'score_distribution': '2ac3f795', 'scorer_comparison': 'c88b28e7', 'scorer_confusion': '56926f4f',
            'scorer_terms': '7b6f2975', 'sentiment_by_month': 'be51edef', 'sentiment_score()': '2397619e',
            'term_weights': '34aa347f', 'tokenize()': '1cb251ec', 'tree_rules': '89d37d9c',
            'word_rules': '1bfbd18a',
        },
    } %}
    with known_objects (object_name, column_hash) as (
        values
        {%- for schema, hashes in hashes_by_schema.items() %}
            {%- set prefix = starwords.generate_schema_name(schema, none) | lower %}
            {%- for name, column_hash in hashes.items() %}
                ({{ quote_literal(prefix ~ '.' ~ name) }}, '{{ column_hash }}'),
            {%- endfor %}
        {%- endfor %}
    )

    select
        *,
        [{{ make_lineage_entry('release', none) }}] as lineage,
        cast(null as string) as input_name,
        cast(null as timestamp) as built_at,
        cast(null as string) as config_hash
    from known_objects
    semi join ({{ select_catalog_relations() }} union all {{ select_catalog_functions() }}) using (object_name, column_hash)
    where exists (
        select * from known_objects
        semi join ({{ select_catalog_relations() }}) using (object_name, column_hash)
        where object_name like '%.base_review_source'
    )
{% endmacro %}
