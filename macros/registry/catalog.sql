{# Queries of DuckDB's catalog: each object's `object_name`, `column_hash` and `drop_statement`. #}

{% macro select_catalog_relations() %}
    select
        lower(schema_name || '.' || table_name) as object_name,
        left(md5(string_agg(column_name, ',' order by column_index)), 8) as column_hash,
        format(
            'drop {} "{}"."{}"."{}"',
            if(table_oid in (select view_oid from duckdb_views), 'view', 'table'), database_name, schema_name, table_name
        ) as drop_statement
    from duckdb_columns
    where database_name = {{ quote_literal(get_registry_relation().database) }}
    group by database_name, schema_name, table_name, table_oid
{% endmacro %}


{# A function's hash covers its parameters and its comment, which a user's replacement won't have. #}
{% macro select_catalog_functions() %}
    select
        lower(schema_name || '.' || function_name) || '()' as object_name,
        left(md5(concat(array_to_string(parameters, ','), comment)), 8) as column_hash,
        format(
            'drop {} "{}"."{}"."{}"',
            if(function_type = 'macro', 'macro', 'macro table'), database_name, schema_name, function_name
        ) as drop_statement
    from duckdb_functions()
    where database_name = {{ quote_literal(get_registry_relation().database) }}
{% endmacro %}
