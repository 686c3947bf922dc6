{# Copies each +materialized in the model config tree `source` to `destination`, unless it is set there. #}
{% macro copy_materializations(source, destination) %}
    {% for key, value in source.items() %}
        {% if key == '+materialized' and 'materialized' not in destination %}
            {% do destination.setdefault(key, value) %}
        {% elif value is mapping and not key.startswith('+') %}
            {% do copy_materializations(value, destination.setdefault(key, {})) %}
        {% endif %}
    {% endfor %}
{% endmacro %}
