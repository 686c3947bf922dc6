{# Fails the build, before any result is replaced, unless `model` names a warehouse with one consistent model. #}
{% macro check_source_model() %}
    {% if not (execute and get_setting('model')) %}
        {{ return('') }}
    {% endif %}
    {% set name, registry = get_setting('model'), get_source_registry() %}
    {% set hint = ' To train one, build it without --model: starwords build --warehouse ' ~ name %}

    {% set table_names = [] %}
    {% for node in get_package_nodes() if 'fitted' in node.tags %}
        {% set relation = registry and get_source_relation(node, registry) %}
        {% if relation %}
            {% do table_names.append((relation.schema ~ '.' ~ relation.identifier) | lower) %}
        {% elif node.fqn[1] != 'studies' %}
            {% do raise_error(name ~ ' contains no model that this release can use. It is not a warehouse,'
                ~ ' is from release 0.1.0, or its build is incomplete.' ~ hint) %}
        {% endif %}
    {% endfor %}

    {% set lineage = merge_lineage(table_names, get_fit_lineage(), '(' ~ select_registry(registry) ~ ')') %}
    {% if not run_query('select ' ~ is_consistent(lineage))[0][0] %}
        {% do raise_error('The last build of ' ~ name ~ " didn't finish, so it has tables of two models." ~ hint) %}
    {% endif %}
    {% if not run_query('from ' ~ get_source_relation(get_model('model_summary'), registry)).rows %}
        {% do raise_error(name ~ " contains no model, since its reviews weren't in English and had too few ratings to train on.") %}
    {% endif %}
    {% if reads_spark_output() and uses_source_words() and run_query(select_source_words()).rows %}
        {% do raise_error(name ~ " was built with custom_words, which Spark can't read from it. Set custom_words to their file.") %}
    {% endif %}
{% endmacro %}
