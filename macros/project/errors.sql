{# Fails the build with `message` and no traceback. #}
{% macro raise_error(message) %}
    {% do exceptions.raise_database_error(message) %}
{% endmacro %}


{#
    Fails with the first row of `messages_sql`, if any. In a post-hook this rolls back the model's
    transaction, so the previous table stays.
#}
{% macro raise_first_error(messages_sql) %}
    {% for message in (run_query(messages_sql ~ '\norder by 1 limit 1').columns[0].values() if execute) %}
        {% do raise_error(message) %}
    {% endfor %}
{% endmacro %}
