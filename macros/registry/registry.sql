{#
    The registry has a row for each object that starwords has created, written in the same transaction.
    starwords owns an object while it has the recorded name and column_hash, and replaces or drops no other.
    `lineage` is described in lineage.sql, and `config_hash` in macros/incremental.
#}
{% macro get_registry_relation() %}
    {% set node = get_model('stg_validated_input') %}
    {{ return(api.Relation.create(node.database, node.schema, 'starwords_ledger')) }}
{% endmacro %}


{# The warehouse format that the registry `relation` belongs to. Format 1 has no registry. #}
{% macro get_format_version(relation) %}
    {% set column_names = run_query(
        'select column_name from duckdb_columns where [database_name, schema_name, table_name] = '
        ~ quote_list([relation.database, relation.schema, relation.identifier])
    ).columns[0].values() %}
    {{ return(3 if 'lineage' in column_names else 2 if column_names else 1) }}
{% endmacro %}


{# A query for the rows of the registry `relation`, in the current format. #}
{% macro select_registry(relation) %}
    {% set version = get_format_version(relation) %}
    {{ 'from ' ~ relation if version == 3 else select_format_2_registry(relation) if version == 2 else select_format_1_registry() }}
{% endmacro %}


{# Creates or upgrades the registry, and records this build's settings. #}
{% macro open_registry() %}
    {% set registry = get_registry_relation() %}
    {% set version = get_format_version(registry) %}
    {% set sql %}
        begin;
        {% if version < 3 %}
            create schema if not exists {{ registry.without_identifier() }};
            {{ snapshot_previous_reviews() if version == 2 }}
            create or replace table {{ registry }} as {{ select_registry(registry) }};
        {% endif %}
        {{ replace_build_status() if version < 3 or not get_existing_relation('build_status') }}
        delete from {{ registry }} where object_name = 'settings';
        insert into {{ registry }} (object_name, lineage) values ('settings', [{{ get_settings_lineage() }}]);
        commit;
    {% endset %}
    {% do execute_autocommit(sql) %}
{% endmacro %}


{# The post-hook of every model and seed. #}
{% macro register_node(node=none) %}
    {% if execute and target.type == 'duckdb' %}
        {% set node = node or graph.nodes[model.unique_id] %}
        merge into {{ get_registry_relation() }}
        using (
            select
                object_name,
                column_hash,
                {{ get_lineage(node) }} as lineage,
                {{ quote_literal(get_input_name()) }} as input_name,
                current_timestamp as built_at,
                {{ "getvariable('config_hash')" if node.config.materialized == 'incremental' else 'null' }} as config_hash
            from ({{ select_catalog_functions() if node.config.materialized == 'sql_function' else select_catalog_relations() }})
            where object_name in {{ quote_list(get_object_names([node])) }}
        ) as created
        using (object_name)
        when matched then update
        when not matched then insert
    {% endif %}
{% endmacro %}


{% macro select_owned_objects() %}
    select * from ({{ select_catalog_relations() }} union all {{ select_catalog_functions() }}) as existing
    semi join ({{ select_registry(get_registry_relation()) }}) as registered
        -- A killed dbt process doesn't drop its backup relations.
        on replace(existing.object_name, '__dbt_backup', '') = registered.object_name
        and existing.column_hash = registered.column_hash
{% endmacro %}


{% macro check_name_conflicts() %}
    {% set nodes = get_package_nodes(selected_resources) + [get_model('build_status')] %}
    {% set query %}
        select object_name from ({{ select_catalog_relations() }} union all {{ select_catalog_functions() }})
        anti join ({{ select_owned_objects() }}) using (object_name)
        where object_name in {{ quote_list(get_object_names(nodes)) }}
        order by object_name
    {% endset %}
    {% set conflicts = run_query(query).columns[0].values() %}
    {% if conflicts %}
        {% do raise_error('The build would replace ' ~ conflicts | join(', ') ~ ", which starwords didn't create, or which"
            ~ ' has been altered since. Rename or drop each of them, or build into another database.') %}
    {% endif %}
{% endmacro %}


{# Once the build is complete, drops the objects of previous releases, and of the studies if it skipped them. #}
{% macro drop_obsolete_objects() %}
    {% set is_complete, has_studies = run_query('select is_complete, has_studies from (' ~ select_build_status() ~ ')')[0] %}
    {% if is_complete %}
        {% set current_nodes = get_package_nodes() | reject('in', [] if has_studies or is_study_selected() else get_study_nodes()) | list %}
        {% set is_obsolete = "contains(object_name, '.') and object_name not in " ~ quote_list(get_object_names(current_nodes)) %}
        {% set statements = run_query('select drop_statement from (' ~ select_owned_objects() ~ ') where ' ~ is_obsolete).columns[0] %}
        {% set sql %}
            begin;
            {% for statement in statements %}{{ statement }};{% endfor %}
            delete from {{ get_registry_relation() }} where {{ is_obsolete }};
            commit;
        {% endset %}
        {% do execute_autocommit(sql) %}
    {% endif %}
{% endmacro %}
