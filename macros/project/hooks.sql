{# The on-run-start and on-run-end hooks. #}

{% macro start_build() %}
    {% do check_settings() %}
    {% if is_building() %}
        {% do check_name_conflicts() %}
        {% do open_registry() %}
        {% do check_input_is_selected() %}
    {% endif %}
    {{ limit_resources() if execute and target.type == 'duckdb' }}
{% endmacro %}


{% macro end_build(results) %}
    {% do finish_spark_step(results) %}
    {% if is_building() %}
        {% do execute_autocommit('detach database if exists starwords_model') %}
        {% do record_failed_tests(results) %}
        {% do drop_obsolete_objects() %}
    {% endif %}
{% endmacro %}


{# False for `compile`, `test` and a run of only a host project's models, which also render the hooks. `retry` has no selected_resources. #}
{% macro is_building() %}
    {{ return(
        execute and target.type == 'duckdb' and flags.WHICH in ['build', 'run', 'seed']
        and get_package_nodes(selected_resources or none) | length > 0
    ) }}
{% endmacro %}


{# Runs `sql` outside any transaction, since dbt rolls back a transaction that a run hook leaves open. #}
{% macro execute_autocommit(sql) %}
    {% do adapter.execute(sql, auto_begin=false) %}
{% endmacro %}
