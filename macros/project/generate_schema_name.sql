{# As the root project, starwords puts the public tables in `main`. As a package, it prefixes its schemas. #}
{% macro generate_schema_name(custom_schema_name, node) %}
    {% if target.type != 'duckdb' %}
        {{ return(target.schema) }}
    {% elif project_name == 'starwords' %}
        {{ return(custom_schema_name or target.schema) }}
    {% endif %}
    {{ return([target.schema, 'starwords', custom_schema_name] | select | join('_')) }}
{% endmacro %}
