{#
    Builds stg_corpus_rows, and with it the stored corpus. The staged rows replace the stored ones in
    one transaction, and only if the model returns no `error_message`.
#}
{% materialization corpus, adapter='duckdb' %}
    {% set relation = this.incorporate(type='table') %}
    {{ run_hooks(pre_hooks) }}

    {% if get_input_kind() != 'stored' %}
        {% do commit_input(relation, sql) %}
    {% else %}
        {% do check_no_input_settings() %}
        {% call statement('main') %}
            {{ snapshot_previous_reviews() }}
            {{ upgrade_format_1(relation) if not load_cached_relation(this) }}
            select 1
        {% endcall %}
        {% set name = run_query('select source_name from ' ~ this ~ ' limit 1')[0][0] %}
        {% do log('No input path is set, so the reviews stored from ' ~ name ~ ' are reused.', info=true) %}
    {% endif %}

    {{ run_hooks(post_hooks) }}
    {% do adapter.commit() %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}


{% macro commit_input(relation, sql) %}
    {% set staged, validated = get_existing_relation('base_input_rows'), make_intermediate_relation(relation) %}

    {% call statement('main') %}create or replace table {{ validated }} as {{ sql }}{% endcall %}
    {% set no_rows_message = 'No rows were read from ' ~ get_source_name()
        ~ '. Check that it contains reviews, and that a selection starts with +, as in +stg_reviews.' %}
    {% set error_message, log_message = run_query('select error_message, log_message from ' ~ validated ~ ' limit 1').rows
        | first or (no_rows_message, none) %}

    {% if error_message %}
        {% call statement('discard') %}
            drop table {{ validated }};
            {% if staged.is_table %}delete from {{ staged }};{% endif %}
        {% endcall %}
        {% do adapter.commit() %}
        {% do raise_error(error_message) %}
    {% endif %}

    {% set has_stored_texts = staged.is_table and run_query(
        'from ' ~ staged ~ ' where text is null and text_hash is not null limit 1'
    ).rows %}
    {% call statement('swap') %}
        {{ snapshot_previous_reviews() }}
        alter table {{ validated }} drop column error_message;
        alter table {{ validated }} drop column log_message;
        drop table if exists {{ relation }};
        {{ (merge_texts if has_stored_texts else replace_texts)(staged, validated, relation) }}
    {% endcall %}
    {% do log(log_message, info=true) if log_message %}
{% endmacro %}


{# The stored corpus's texts, by `row_id`. #}
{% macro get_corpus_texts_relation(corpus_rows=none) %}
    {{ return((corpus_rows or ref('starwords', 'stg_corpus_rows')).replace_path(identifier='stg_corpus_texts')) }}
{% endmacro %}


{# An input with a single unrated text above this byte count is treated as a parse error. #}
{% macro get_max_single_text_bytes() %}
    {{ return(20000) }}
{% endmacro %}


{# Numbers the accepted rows by their contents, so that the input's row order doesn't matter. #}
{% macro compute_review_key() -%}
    row_number() over (partition by reason order by text_hash, review_id)
{%- endmacro %}
