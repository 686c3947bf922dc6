{#
    This directory's interface to the rest of the project, besides the dispatched `spark__` macros.
    Spark builds the selector `spark`, and DuckDB then reads the portable models from its Parquet files.
#}

{# Whether this is a DuckDB step that continues a Spark run. #}
{% macro reads_spark_output() %}
    {{ return(target.type == 'duckdb' and get_setting('spark_folder') is not none) }}
{% endmacro %}


{# Marks a model whose output DuckDB takes from the other engine, instead of computing it again. #}
{% macro configure_portable_model() %}
    {% if target.type == 'spark' %}
        {{ config(file_format='parquet') }}
    {% elif reads_spark_output() %}
        {{ config(materialized='spark_output') }}
    {% endif %}
{% endmacro %}


{# The on-run-end hook: it marks a Spark run as finished or, on DuckDB, exports the weights for sum_weights. #}
{% macro finish_spark_step(results) %}
    {% set built = results | selectattr('status', 'eq', 'success') | map(attribute='node.name') | list %}
    {% if not execute or results | selectattr('status', 'in', ['error', 'fail']) | list %}
        {{ return('') }}
    {% elif target.type == 'spark' and 'base_input_rows' in built and 'int_text_scores' in built %}
        {% set sql %}
            insert overwrite directory {{ quote_literal(get_new_run_directory() ~ '/finished') }} using parquet
            select cast({{ modules.datetime.datetime.now().timestamp() }} as double) as finished_at
        {% endset %}
        {% do run_query(sql) %}
    {% elif reads_spark_output() and 'int_term_weights' in built and 'int_text_predictions' not in built %}
        {% do export_weights(get_existing_relation('int_term_weights')) %}
    {% endif %}
{% endmacro %}


{# A query for the select_weight_sums() that Spark computed with exactly these `weights`, or none. #}
{% macro select_precomputed_sums(weights) %}
    {% if not (is_building() and reads_spark_output()) %}
        {{ return(none) }}
    {% endif %}
    {% set paths = quote_literal(escape_glob(get_latest_run_directory()) ~ '/weight_sums/*.parquet') %}
    {% if not run_query('from glob(' ~ paths ~ ') limit 1').rows %}
        {{ return(none) }}
    {% endif %}
    {% set sums = 'from read_parquet(' ~ paths ~ ', hive_partitioning = false)' %}
    {% set query %}
        select count(*) = (select count(*) from {{ get_existing_relation('int_text_tokens') }})
        {{ sums }} where weights_hash = ({{ select_content_hash(weights) }})
    {% endset %}
    {{ return(sums if run_query(query)[0][0] else none) }}
{% endmacro %}
