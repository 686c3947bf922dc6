{# The validation rule of each var in dbt_project.yml. #}
{% macro get_setting_rules() %}
    {% set path = {'kind': 'text', 'expected': 'a path'} %}
    {% set column = {'kind': 'text', 'expected': "a column's name, in quotes if it is a number"} %}
    {% set flag = {'kind': 'flag', 'expected': 'true or false'} %}
    {% set reserved_names = 'afinn|afinn165|bing|bing_film|vader_lexicon|rules|rules_tuned|learned'
        ~ '|naive_bayes|doc2vec_.*|count_rule|decision_tree.*|random_forest' %}

    {{ return({
        'reviews': path,
        'reviews_model': {'kind': 'text', 'expected': "a model's name"},
        'sample': flag,
        'text_column': {'kind': 'names', 'expected': column.expected ~ ', or a list such as [pros, cons]'},
        'rating_column': column,
        'id_column': column,
        'item_column': column,
        'date_column': column,
        'item_name_column': column,
        'segment_columns': {'kind': 'names', 'expected': "a list of columns' names, such as [store, plan]"},
        'rating_scale': {'kind': 'range', 'expected': 'the lowest and the highest rating, such as [1, 10]'},
        'encoding': {'kind': 'text', 'expected': "an encoding's name, such as cp1251"},
        'max_rejected_share': {'kind': 'share', 'expected': 'a number from 0 to 1'},
        'custom_words': path,
        'lexicons': {
            'kind': 'paths',
            'pattern': '(?!(?:' ~ reserved_names ~ ')$)\\w[\\w-]*',
            'expected': 'files by scorer name, such as {menu: menu.csv}, '
                ~ 'with one-word names that no built-in scorer or model has',
        },
        'model': path,
        'topics': path,
        'max_topic_words': get_integer_rule(1000, 10 ** 12),
        'random_seed': get_integer_rule(0, 2 ** 31 - 1),
        'length_quantiles': get_integer_rule(1, 100),
        'volume_steps': get_integer_rule(1, 100),
        'repeats': get_integer_rule(1, 1000),
        'score_margin': {'kind': 'share', 'excluded': [0, 1], 'expected': 'a number between 0 and 1'},
        'film_terms': flag,
        'max_word_pool_reviews': get_integer_rule(25, 10 ** 8),
        'max_tree_reviews_per_class': get_integer_rule(25, 10 ** 7),
        'max_reviews_per_class': get_integer_rule(25, 10 ** 7),
        'max_slow_reviews_per_class': get_integer_rule(25, 10 ** 7),
        'memory_limit': {
            'kind': 'text',
            'pattern': '(?i)[0-9]+(\\.[0-9]+)? ?[MGT]i?B',
            'expected': 'a size such as 2GB',
        },
        'batch_size': get_integer_rule(100, 10 ** 9),
        'spill_folder': path,
        'spark_folder': {'kind': 'text', 'pattern': '(file:///|/|[A-Za-z]:[/\\\\]).*', 'expected': 'a full path'},
        'cores': get_integer_rule(1, 1024, is_optional=true),
        'unit_tests': flag,
    }) }}
{% endmacro %}


{% macro get_integer_rule(min, max, is_optional=false) %}
    {{ return({
        'kind': 'integer',
        'min': min,
        'max': max,
        'is_optional': is_optional,
        'expected': 'an integer from ' ~ min ~ ' to ' ~ max,
    }) }}
{% endmacro %}
