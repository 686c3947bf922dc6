{# Lookups in dbt's graph. #}

{# The models and seeds of this package, among `unique_ids`, that create a database object. #}
{% macro get_package_nodes(unique_ids=none) %}
    {% set nodes = [] %}
    {% for id in (graph.nodes if unique_ids is none else unique_ids) %}
        {% if id.startswith(('model.starwords.', 'seed.starwords.')) and graph.nodes[id].config.materialized != 'ephemeral' %}
            {% do nodes.append(graph.nodes[id]) %}
        {% endif %}
    {% endfor %}
    {{ return(nodes) }}
{% endmacro %}


{% macro get_model(name) %}
    {{ return(graph.nodes['model.starwords.' ~ name]) }}
{% endmacro %}


{# The relation of the model `name`, or of `identifier` in its schema. None if it doesn't exist. #}
{% macro get_existing_relation(name, identifier=none) %}
    {% set node = get_model(name) %}
    {{ return(adapter.get_relation(node.database, node.schema, identifier or node.alias)) }}
{% endmacro %}


{# The registry names of the objects that `nodes` create, such as `main.reviews` and `main.tokenize()`. #}
{% macro get_object_names(nodes) %}
    {% set names = [] %}
    {% for node in nodes %}
        {% set suffix = '()' if node.config.materialized == 'sql_function' else '' %}
        {% for name in [node.alias] + node.config.meta.get('extra_relations', []) %}
            {% do names.append((node.schema ~ '.' ~ name ~ suffix) | lower) %}
        {% endfor %}
    {% endfor %}
    {{ return(names | unique | sort) }}
{% endmacro %}


{% macro is_result(node) %}
    {{ return(node.resource_type == 'model' and node.fqn[1] != 'staging' and node.name != 'build_status') }}
{% endmacro %}


{# False for a view or a function, whose result changes with the relations that it reads. #}
{% macro is_stored(node) %}
    {{ return(node.config.materialized not in ['view', 'ephemeral', 'sql_function']) }}
{% endmacro %}


{#
    The ids of the parents of `node` and, recursively, of those that aren't stored.
    stg_validated_input is omitted, since it only orders the build.
#}
{% macro get_upstream_ids(node) %}
    {% set ids = [] %}
    {% for id in node.depends_on.get('nodes', []) if id in graph.nodes and id != 'model.starwords.stg_validated_input' %}
        {% do ids.extend([id] if is_stored(graph.nodes[id]) else [id] + get_upstream_ids(graph.nodes[id])) %}
    {% endfor %}
    {{ return(ids | unique | list) }}
{% endmacro %}
