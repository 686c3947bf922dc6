{#
    The registry `relation` of format 2, which commit e7b0a6a builds, with the current columns.
    Its corpus tables and its fitted tables already have the current layout.
#}
{% macro select_format_2_registry(relation) %}
    select object_name, shape as column_hash, origins as lineage, input_name, built_at, cast(null as string) as config_hash
    from {{ relation }}
    where shape is not null
{% endmacro %}
