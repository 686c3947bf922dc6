{% macro get_input_name() %}
    {{ return(get_setting('reviews') or ('The sample' if get_setting('sample') else '')) }}
{% endmacro %}


{# Fails if the selection omits the models that read the input, and would use other stored reviews. #}
{% macro check_input_is_selected() %}
    {% set input_name, selected = get_input_name(), get_package_nodes(selected_resources) %}
    {% set results = [] %}
    {% for node in selected if is_result(node) %}{% do results.append(node) %}{% endfor %}
    {% if not input_name or not results or get_model('base_input_source') in selected %}
        {{ return('') }}
    {% endif %}

    {% set stored_names = run_query(
        'select input_name from ' ~ get_registry_relation() ~ ' where object_name in '
        ~ quote_list(get_object_names([get_model('stg_reviews')]))
    ).columns[0].values() %}
    {% set hint = 'To read it, put + before the selection, as in --select +reviews.' %}
    {% if input_name not in stored_names %}
        {% do raise_error(input_name ~ " wasn't read, since the selection omits the models that read it. " ~ hint) %}
    {% endif %}
    {% do log(input_name ~ " wasn't read again, so this build uses the reviews stored from it. " ~ hint, info=true) %}
{% endmacro %}
