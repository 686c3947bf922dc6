{#
    An incremental model stores results by text_hash. `meta.texts` names the relation of its input texts,
    which has a text_hash and a row_id, and `meta.label` names its results in the log. The model reads that
    relation through select_pending_texts(), and must return at least one row for each text.

    The pending texts are processed in batches, because the matches of millions of texts would spill to
    disk. A batch is a range of row_id, so a scan skips the other row groups. The range is in session
    variables, so the model's SQL is the same in every batch and every build.
#}
{% macro select_pending_texts(relation) -%}
    select * from {{ relation }}
    {%- if is_building() %}
    where
        row_id between getvariable('batch_start') and getvariable('batch_end')
        {#- Without coalesce this is a semi join, for which DuckDB may hash the texts and scan them on one thread. #}
        and coalesce(text_hash in (select text_hash from temp.pending_texts where batch_index = getvariable('batch_index')), false)
    {%- endif %}
{%- endmacro %}


{# The pre-hook. Deletes the stale rows, lists the texts that have no rows, and selects the first batch. #}
{% macro prepare_pending_texts() %}
    {% if is_building() %}
        {% set node = graph.nodes[model.unique_id] %}
        {% set texts = get_existing_relation(node.config.meta.texts) %}
        {% set config_hash = run_query(select_config_hash(node, sql))[0][0] %}
        {% set is_reusable = config_hash and is_incremental() and run_query(
            'from ' ~ get_registry_relation() ~ ' where config_hash = ' ~ quote_literal(config_hash)
        ).rows %}
        set variable config_hash = {{ quote_literal(config_hash) if config_hash else 'null' }};

        create or replace temp table pending_texts as
        select
            text_hash,
            row_id,
            {{ 0 if reads_spark_output() else '(row_number() over (order by row_id) - 1) // ' ~ get_setting('batch_size') }} as batch_index
        from {{ texts }}
        {% if is_reusable %}anti join {{ this }} using (text_hash){% endif %};
        {{ set_batch(0) }}

        {% if is_reusable %}
            delete from {{ this }} where text_hash not in (select text_hash from {{ texts }})
        {% elif is_incremental() %}
            {# The columns may have changed too. #}
            create or replace table {{ this }} as from ({{ sql }}) limit 0
        {% endif %}
    {% endif %}
{% endmacro %}


{# The post-hook. dbt has inserted the first batch, and this inserts the others in the same transaction. #}
{% macro insert_remaining_batches() %}
    {% if is_building() %}
        {% set meta = model.config.meta %}
        {% set batch_count, pending_count, text_count = run_query(
            'select count(distinct batch_index), count(*), (select count(*) from '
            ~ get_existing_relation(meta.texts) ~ ') from temp.pending_texts'
        )[0] | map('int') %}
        {% if pending_count < text_count %}
            {% do log('Reused the {} of {:,} of {:,} texts.'.format(meta.label, text_count - pending_count, text_count), info=true) %}
        {% endif %}
        {% for index in range(1, batch_count) %}
            {% do log('Computed {:.0%} of the {}.'.format(index / batch_count, meta.label), info=true) %}
            {% do run_query(set_batch(index) ~ 'insert into ' ~ this ~ ' by name ' ~ sql) %}
        {% endfor %}
        drop table temp.pending_texts
    {% endif %}
{% endmacro %}


{% macro set_batch(index) %}
    set variable batch_index = {{ index }};
    set variable batch_start = (select min(row_id) from temp.pending_texts where batch_index = {{ index }});
    set variable batch_end = (select max(row_id) from temp.pending_texts where batch_index = {{ index }});
{% endmacro %}
