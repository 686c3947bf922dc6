{# build_status is a view of the registry, so it is also correct after a failed or killed build. #}
{% macro select_build_status() %}
    with

    -- Each public object and, for a view or a function, the objects that it reads.
    public_objects as (
        {% for node in (get_package_nodes() if execute) if is_result(node) and node.config.schema != 'intermediate' %}
            {% set upstream = get_package_nodes([] if is_stored(node) else get_upstream_ids(node)) %}
            select
                {{ 'null' if node.config.materialized == 'sql_function' else quote_literal(node.alias) }} as table_name,
                {{ node.fqn[1] == 'studies' }} as is_study,
                unnest({{ quote_list(get_object_names([node] + upstream)) }}) as object_name
            {{ 'union all' if not loop.last }}
        {% endfor %}
    ),

    registry as (
        select * from {{ get_registry_relation() if execute }} semi join public_objects using (object_name)
    ),

    entries as (
        select object_name, built_at, unnest(lineage, recursive := true) from registry
    ),

    latest_versions as (
        select source, arg_max(version, since) as version from entries group by source
    ),

    studies as (
        select coalesce(max(version), 'pending') as state from latest_versions where source = 'studies'
    ),

    pending as (
        select * from public_objects
        where
            not (is_study and (select state = 'skipped' from studies))
            and (
                object_name not in (select object_name from registry)
                or object_name in (select object_name from entries anti join latest_versions using (source, version))
            )
    )

    select
        count(*) = 0 as is_complete,
        (select max(since) from entries where source like 'staging.%') as started_at,
        (select max(built_at) from entries where source = 'settings' and not exists (from pending)) as finished_at,
        list_sort(list_distinct(coalesce(list(table_name), []))) as pending_tables,
        (select state = 'built' from studies) as has_studies
    from pending
{% endmacro %}


{# Statements that create the view outside dbt's graph, since every selection needs it. In format 1 it was a table. #}
{% macro replace_build_status() %}
    {% set node, existing = get_model('build_status'), get_existing_relation('build_status') %}
    {% set view = api.Relation.create(node.database, node.schema, node.alias, type='view') %}
    {% do adapter.cache_dropped(existing) if existing %}
    {% do adapter.cache_added(view) %}

    create schema if not exists {{ view.without_identifier() }};
    {% if existing %}drop {{ existing.type }} {{ existing }};{% endif %}
    create view {{ view }} as {{ select_build_status() }};
    {{ register_node(node) }};
{% endmacro %}
