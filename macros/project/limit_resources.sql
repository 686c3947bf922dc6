{# DuckDB's default limit is 80% of the memory, which leaves too little for the Python models. #}
{% macro limit_resources() %}
    {% set is_root_project = project_name == 'starwords' %}

    {% if get_setting('memory_limit') %}
        set memory_limit = {{ quote_literal(get_setting('memory_limit')) }};
    {% elif is_root_project %}
        set variable memory_bytes = least(4e9, 0.5 * parse_formatted_bytes(current_setting('memory_limit')));
        set memory_limit = concat(cast(getvariable('memory_bytes') as bigint), 'B');
    {% endif %}

    {% if get_setting('spill_folder') or is_root_project %}
        {% set file = env_var('STARWORDS_WORKING_COPY', env_var('STARWORDS_WAREHOUSE', 'warehouse.duckdb')) %}
        set temp_directory = {{ quote_literal(get_setting('spill_folder') or file ~ '.tmp') }};
    {% endif %}

    {% if get_setting('cores') %}
        set threads = {{ get_setting('cores') }};
    {% endif %}
{% endmacro %}
