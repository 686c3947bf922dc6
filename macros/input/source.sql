{# The origin of this build's reviews: external (another engine), model, files, sample, or stored (unchanged). #}
{% macro get_input_kind() %}
    {% if reads_spark_output() %}
        {{ return('external') }}
    {% elif get_setting('reviews_model') or get_setting('reviews') %}
        {{ return('model' if get_setting('reviews_model') else 'files') }}
    {% endif %}
    {% set has_corpus = execute and (get_existing_relation('stg_corpus_rows') or has_format_1_corpus()) %}
    {{ return('stored' if has_corpus and not get_setting('sample') else 'sample') }}
{% endmacro %}


{% macro get_source_name() %}
    {{ return(get_setting('reviews_model') or get_setting('reviews') or 'the bundled clothing sample') }}
{% endmacro %}


{# Each column role, with the setting that names its columns. #}
{% macro get_column_roles() %}
    {{ return({
        'text': 'text_column',
        'rating': 'rating_column',
        'id': 'id_column',
        'item': 'item_column',
        'date': 'date_column',
        'item_name': 'item_name_column',
        'segment': 'segment_columns',
    }) }}
{% endmacro %}


{# The column names that the settings give for `role`, as a list. #}
{% macro get_configured_columns(role) %}
    {% set names = get_setting(get_column_roles()[role]) %}
    {{ return([names] if names is string else names or []) }}
{% endmacro %}


{# An exception in a Python model prints a traceback, so base_input_files returns its messages as rows. #}
{% macro log_input_messages() %}
    {% for message, is_error in (run_query('from ' ~ this).rows if execute) %}
        {% do raise_error(message) if is_error else log(message, info=true) %}
    {% endfor %}
{% endmacro %}


{# Stored reviews aren't parsed again, so an input setting would be ignored. #}
{% macro check_no_input_settings() %}
    {% for name, value in invocation_args_dict.get('vars', {}).items() if value is not none %}
        {% if name in ['rating_scale', 'encoding'] or name in get_column_roles().values() %}
            {% do raise_error(name ~ ' applies to an input file, but no path was given. Pass the input path too.') %}
        {% endif %}
    {% endfor %}
{% endmacro %}
