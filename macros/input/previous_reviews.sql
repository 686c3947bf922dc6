{#
    Statements that record the stored reviews before they are replaced, for the finding whats_new. Only
    hashes are kept, so no deleted review stays readable. The corpus of an incomplete build is skipped,
    so that the next build is compared with the last complete one.
#}
{% macro snapshot_previous_reviews() %}
    {% set corpus_rows = get_existing_relation('stg_corpus_rows') %}
    {% set snapshot = get_previous_reviews_relation(get_registry_relation()) %}
    create table if not exists {{ snapshot }} (id_hash bigint, content_hash bigint);
    {% if corpus_rows and run_query('select is_complete from ' ~ get_existing_relation('build_status'))[0][0] %}
        create or replace table {{ snapshot }} as {{ select_review_hashes(corpus_rows) }};
    {% endif %}
{% endmacro %}


{% macro get_previous_reviews_relation(staging_relation=none) %}
    {{ return((staging_relation or ref('starwords', 'stg_corpus_rows')).replace_path(identifier='stg_earlier_reviews')) }}
{% endmacro %}


{% macro select_review_hashes(corpus_rows) -%}
    select
        {{ hash_text('review_id') }} as id_hash,
        {{ hash_text("concat(text_hash, '|', rating, '|', sentiment, '|', review_date, '|', item_id)") }} as content_hash
    from {{ corpus_rows }}
    where reason is null
{%- endmacro %}
