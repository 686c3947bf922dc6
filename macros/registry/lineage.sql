{#
    An object's lineage lists the version of each source that it derives from: of each seed, of each
    staging table, of the settings and of the studies. A table inherits the lineage of its parents.
    Tables are consistent with each other if no source has two versions among them.
#}

{# A null `version` is inconsistent with every version. #}
{% macro make_lineage_entry(source, version) -%}
    struct_pack(
        source := {{ quote_literal(source) }},
        version := cast({{ 'null' if version is none else quote_literal(version) }} as string),
        since := cast(to_timestamp({{ run_started_at.timestamp() }}) as timestamp)
    )
{%- endmacro %}


{# A SQL expression for the lineage of `node`, if it is built now. #}
{% macro get_lineage(node) %}
    {% set parents = get_package_nodes(get_upstream_ids(node)) if is_stored(node) else [] %}
    {% set entries = [] %}
    {% if node.resource_type == 'seed' %}
        {% do entries.append(make_lineage_entry('seeds.' ~ node.name, node.checksum.checksum)) %}
    {% elif is_stored(node) and not is_result(node) %}
        {% do entries.append(make_lineage_entry('staging.' ~ node.name, invocation_id)) %}
    {% elif node.fqn[1] == 'studies' %}
        {% do entries.append(make_lineage_entry('studies', 'built')) %}
    {% elif node.name == 'finding_metrics' and not includes_studies() %}
        {% do entries.append(make_lineage_entry('studies', 'skipped')) %}
        {% set parents = parents | reject('in', get_study_nodes()) | list %}
    {% endif %}

    {% if 'fitted' in node.tags and get_setting('model') and get_source_model().is_self %}
        {{ merge_lineage(get_object_names([get_model('int_rating_weights')]), get_fit_lineage()) }}
        || {{ merge_lineage(['settings']) }}
    {% else %}
        {{ merge_lineage(get_object_names(parents) + (['settings'] if is_result(node) else [])) }}
    {% endif %}
    || [{{ entries | join(', ') }}]
{% endmacro %}


{# A SQL expression for the distinct entries of `lineage` among the rows `object_names` of `registry`. #}
{% macro merge_lineage(object_names, lineage='lineage', registry=none) %}
    (
        select list_distinct(coalesce(flatten(list({{ lineage }})), [])) from {{ registry or get_registry_relation() }}
        where object_name in {{ quote_list(object_names) }}
    )
{% endmacro %}


{#
    A fitted table's lineage in the build that trained it, with `fit.` before each source. A warehouse
    that is its own source model keeps these entries, so that a failed update leaves the model usable.
#}
{% macro get_fit_lineage() %}
    coalesce(
        nullif(list_filter(lineage, lambda entry: entry.source like 'fit.%'), []),
        list_transform(lineage, lambda entry: struct_update(entry, source := 'fit.' || entry.source))
    )
{% endmacro %}


{# A SQL condition: whether `lineage` has exactly one version of each source. #}
{% macro is_consistent(lineage) %}
    not exists (
        select source from (select unnest({{ lineage }}, recursive := true))
        group by source
        having count(distinct version) > 1 or count(version) < count(*)
    )
{% endmacro %}


{# Input settings take effect through the staging tables, and resource settings change no result. #}
{% macro get_settings_lineage() %}
    {% set input_settings = ['reviews', 'reviews_model', 'sample', 'rating_scale', 'encoding', 'max_rejected_share'] %}
    {% set resource_settings = ['memory_limit', 'batch_size', 'spill_folder', 'cores', 'spark_folder', 'unit_tests'] %}
    {% set settings = {} %}
    {% for name in get_setting_rules() if name not in input_settings + resource_settings and '_column' not in name %}
        {% do settings.update({name: get_setting(name)}) %}
    {% endfor %}
    {{ make_lineage_entry('settings', local_md5(tojson(settings, sort_keys=true))) }}
{% endmacro %}


{% macro record_failed_tests(results) %}
    {% for result in results if result.node.resource_type == 'test' and result.status in ['error', 'fail'] %}
        {% set sql %}
            update {{ get_registry_relation() }} set lineage = lineage || [{{ make_lineage_entry('tests', none) }}]
            where object_name in {{ quote_list(get_object_names(get_package_nodes(result.node.depends_on.nodes))) }}
        {% endset %}
        {% do execute_autocommit(sql) %}
    {% endfor %}
{% endmacro %}
