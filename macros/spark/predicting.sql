{#
    The model is fitted on DuckDB, so predicting takes a second Spark step. A build that ends at
    int_term_weights exports them to the run's directory, the operation sum_weights sums them for every
    text, and the rest of the build reads those sums. Without that step, DuckDB computes them.
#}

{% macro export_weights(weights) %}
    {% set sql %}
        copy (select *, ({{ select_content_hash(weights) }}) as weights_hash from {{ weights }})
        to {{ quote_literal(get_latest_run_directory() ~ '/term_weights.parquet') }}
    {% endset %}
    {% do execute_autocommit(sql) %}
{% endmacro %}


{# dbt run-operation sum_weights --target spark #}
{% macro sum_weights() %}
    {% set directory = make_file_url(get_spark_directory()) %}
    {% do run_query(create_reader_view('finished_runs', 'parquet', {'path': directory ~ '/run-*/finished'})) %}
    {% set run = directory ~ run_query(
        "select regexp_extract(input_file_name(), '(/[^/]+)/finished/[^/]+$') from finished_runs order by finished_at desc"
    )[0][0] %}
    {% do run_query(create_reader_view('term_weights', 'parquet', {'path': run ~ '/term_weights.parquet'})) %}
    {% do run_query(create_reader_view('text_tokens', 'parquet', {'path': run ~ '/int_text_tokens'})) %}

    {% set word_lists = 'select text_hash as text_key, ' ~ split_words('normalized_text') ~ ' as words from text_tokens' %}
    {% call statement('weight_sums') %}
        insert overwrite directory {{ quote_literal(run ~ '/weight_sums') }} using parquet
        select *, (select max(weights_hash) from term_weights) as weights_hash
        from ({{ select_weight_sums(word_lists, 'term_weights') }})
    {% endcall %}
{% endmacro %}
