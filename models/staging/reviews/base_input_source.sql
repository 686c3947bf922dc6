{% set model = get_setting('reviews_model') %}
{% set location = ref(project_name, model) if model else get_setting('reviews') %}

select
    {{ quote_literal(location or '') }} as location,
    nullif({{ quote_literal(get_setting('encoding') or '') }}, '') as encoding,
    {% for role in get_column_roles() %}
        from_json({{ quote_literal(tojson(get_configured_columns(role))) }}, '["string"]')
            as {{ role }}_columns,
    {% endfor %}
    '{{ get_input_kind() }}' as kind
