{% macro get_study_nodes() %}
    {{ return(get_package_nodes() | selectattr('fqn.1', 'eq', 'studies') | list) }}
{% endmacro %}


{% macro is_study_selected() %}
    {{ return(get_study_nodes() | selectattr('unique_id', 'in', selected_resources) | list | length > 0) }}
{% endmacro %}


{#
    Whether finding_metrics reads the study models: if any is selected, or if those that it reads
    exist and are consistent with its other parents. Otherwise the build is one without studies.
#}
{% macro includes_studies() %}
    {% if not is_building() or is_study_selected() %}
        {{ return(true) }}
    {% endif %}
    {% set names = get_object_names(get_package_nodes(get_upstream_ids(get_model('finding_metrics')))) + ['settings'] %}
    {% set query %}
        select count(*) = {{ names | length }} and {{ is_consistent(merge_lineage(names)) }}
        from {{ get_registry_relation() }} where object_name in {{ quote_list(names) }}
    {% endset %}
    {{ return(run_query(query)[0][0]) }}
{% endmacro %}
