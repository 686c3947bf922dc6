{#
    Stores a model's query as a DuckDB macro, which any client can call without Python. Its arguments
    are `meta.parameters`. It returns a scalar or, with `meta.returns_table`, rows.
#}
{% materialization sql_function, adapter='duckdb' %}
    {% set meta = config.get('meta') %}

    {% call statement('main') %}
        use {{ adapter.quote(this.database) }};
        create or replace macro {{ this }}({{ meta.parameters | join(', ') }})
        as {{ 'table' if meta.returns_table }} (
            {{ sql }}
        );
        comment on macro {{ 'table' if meta.returns_table }} {{ this }}
        is {{ quote_literal(model.description or 'Created by starwords.') }};
    {% endcall %}
    {{ run_hooks(post_hooks) }}
    {% do adapter.commit() %}

    {{ return({'relations': []}) }}
{% endmaterialization %}


{#
    `ref` for SQL that a function may contain. A client names the database after its file, so in a
    function the relation omits the database.
#}
{% macro resolve_ref(name) %}
    {% set relation = ref('starwords', name) %}
    {{ return(relation.include(database=false) if execute and model.config.materialized == 'sql_function' else relation) }}
{% endmacro %}
