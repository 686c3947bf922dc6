{# The source model is the warehouse that the setting `model` names. It may be the one being built. #}

{% macro get_source_model() %}
    {% set relation = get_existing_relation('stg_source_model') %}
    {% set rows = run_query('from ' ~ relation ~ ' where location = ' ~ quote_literal(get_setting('model'))).rows if relation %}
    {% if not rows %}
        {% do raise_error(get_setting('model') ~ " wasn't read, since the selection omits the models that read it."
            ~ ' Put + before the selection, as in --select +review_predictions.') %}
    {% endif %}
    {% do raise_error(rows[0].error_message) if rows[0].error_message %}
    {{ return(rows[0]) }}
{% endmacro %}


{# The source model's registry, or none if it has none. Another warehouse is attached read-only. #}
{% macro get_source_registry() %}
    {% set source, registry = get_source_model(), get_registry_relation() %}
    {% if source.is_self %}
        {{ return(registry) }}
    {% endif %}
    {% do execute_autocommit('attach if not exists ' ~ quote_literal(source.path) ~ ' as starwords_model (type duckdb, read_only)') %}
    {% set schemas = run_query(
        "select schema_name from duckdb_tables() where database_name = 'starwords_model'"
        ~ ' and table_name = ' ~ quote_literal(registry.identifier) ~ ' order by 1'
    ).columns[0].values() %}
    {{ return(registry.replace_path(database='starwords_model', schema=schemas[0]) if schemas else none) }}
{% endmacro %}


{# The source model's table for `node`, or none if it has none. Schemas have a prefix where starwords was a package. #}
{% macro get_source_relation(node, registry=none) %}
    {% set registry = registry or get_source_registry() %}
    {% set schema = (registry.schema.removesuffix('staging') ~ (node.config.schema or '')).rstrip('_') or 'main' %}
    {% set is_registered = run_query('from ' ~ registry ~ ' where object_name = ' ~ quote_literal((schema ~ '.' ~ node.alias) | lower)).rows %}
    {{ return(registry.replace_path(schema=schema, identifier=node.alias) if is_registered else none) }}
{% endmacro %}


{#
    The final select of a model that results from training: the rows of `relation` or, with the setting
    `model`, of the source model's table. A source model that was built without studies lacks their tables,
    and gives no rows.
#}
{% macro select_fitted_rows(relation) -%}
    {{- config(tags=['fitted']) -}}
    {%- if not (is_building() and get_setting('model')) -%}
        select * from {{ relation }}
    {%- else -%}
        {%- set source = get_source_relation(model) -%}
        select * {{ 'replace (true as is_carried_over)' if 'is_carried_over' in model.columns }}
        from {{ source or relation ~ ' limit 0' }}
    {%- endif -%}
{%- endmacro %}


{# A query for the source model's custom_words. Its weights depend on the rules_tuned score that they give. #}
{% macro select_source_words() %}
    select lexicon, term, value
    from {{ get_source_relation(get_model('int_lexicon_terms')) }}
    where lexicon = '{{ get_custom_lexicon_name() }}'
{% endmacro %}


{% macro uses_source_words() %}
    {{ return(is_building() and get_setting('model') and not get_setting('custom_words')) }}
{% endmacro %}
