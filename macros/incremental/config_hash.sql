{#
    A query for a hash of everything but the texts that determines the rows of the incremental `node`:
    DuckDB's version, its `compiled_sql`, the config_hash of each incremental parent, and the contents of
    its other parents, such as lexicons and weights. It is null if a parent's config_hash is unknown.
#}
{% macro select_config_hash(node, compiled_sql) %}
    {% set texts = get_model(node.config.meta.texts) %}
    {% set corpus_ids = [] if is_stored(texts) else get_upstream_ids(texts) %}
    select md5(
        version() || '{{ node.name }} {{ local_md5(compiled_sql) }}'
        {% for parent in get_package_nodes(get_upstream_ids(node) | sort) if is_stored(parent) %}
            {% if 'texts' in parent.config.meta %}
                || (
                    select config_hash from {{ get_registry_relation() }}
                    where object_name in {{ quote_list(get_object_names([parent])) }}
                )
            {% elif parent.unique_id not in corpus_ids %}
                || ' ' || ({{ select_content_hash(parent.relation_name) }})
            {% endif %}
        {% endfor %}
    )
{% endmacro %}


{# A query for a hash of the rows of `relation`, in any order. #}
{% macro select_content_hash(relation) -%}
    select concat(sum(hash(entry))) from {{ relation }} as entry
{%- endmacro %}
