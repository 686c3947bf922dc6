{# Fails the build if the topics file is empty or malformed. #}
{% macro check_user_topics() %}
    {% if get_setting('topics') %}
        {% set file_label = 'The topics file ' ~ get_setting('topics') %}
        {% set format_hint = 'Each line needs a topic, a comma and a word or phrase, such as battery,charge.' %}

        {% set empty_file_query %}
            select {{ quote_literal(file_label ~ ' has no topics. Check that the file exists and is saved as UTF-8. ' ~ format_hint) }}
            where not exists (select 1 from {{ this }})
        {% endset %}

        {% set malformed_line_query %}
            select concat({{ quote_literal(file_label ~ " has an invalid format at line ") }}, line_number, ': ', left(line, 200), '. ', {{ quote_literal(format_hint) }})
            from {{ this }}
            where line_number = (select min(line_number) from {{ this }} where topic is null or term is null)
        {% endset %}

        {% do raise_first_error(empty_file_query) %}
        {% do raise_first_error(malformed_line_query) %}
    {% endif %}
{% endmacro %}
