{#
    Format 1 stores its corpus in the public tables. Its staging tables may come from a later build
    whose input was rejected, so they are read only where they match the public tables.
#}

{% macro has_format_1_corpus() %}
    {{ return(
        get_existing_relation('stg_reviews', 'base_review_source') is not none
        and get_existing_relation('reviews') is not none
        and get_existing_relation('rejected_reviews') is not none
    ) }}
{% endmacro %}


{% macro upgrade_format_1(corpus_rows) %}
    {% set texts = get_corpus_texts_relation(corpus_rows) %}
    {% set findings = get_existing_relation('reviews', 'findings') %}

    create table {{ texts }} as
    select
        row_number() over () as row_id,
        *,
        cast(null as string) as item_name,
        cast([] as struct(segment string, value string, is_asked_for boolean)[]) as segments
    from (
        from {{ get_existing_relation('reviews') }}
        union all by name
        select * rename (text_start as text) from {{ get_existing_relation('rejected_reviews') }}
    );

    create table {{ corpus_rows }} as
    with

    source as (
        select coalesce(
            {% if findings %}
                (
                    select regexp_extract(answer, '(?s)^Read from (.*)\. Reviews: ', 1)
                    from {{ findings }} where finding_id = 'corpus'
                ),
            {% endif %}
            source_name
        ) as source_name
        from {{ get_existing_relation('stg_reviews', 'base_review_source') }}
    ),

    unparsed_dates as (
        select distinct on (given_id, text_hash) given_id, text_hash, date_cell
        from {{ get_existing_relation('stg_reviews', 'base_review_rows') }}
        semi join (from {{ get_existing_relation('stg_reviews', 'base_review_dates') }} where review_date is null)
            using (date_cell)
        order by all
    ),

    hashed as (
        select * exclude (text), {{ hash_text('text') }} as text_hash from {{ texts }}
    )

    select
        row_id, source_name, source_file, source_row, reason, review_id, item_id, review_date,
        false as is_month_only,
        (
            select min(date_cell) from unparsed_dates
            where unparsed_dates.text_hash = hashed.text_hash and hashed.review_date is null
                and starts_with(hashed.review_id, coalesce(given_id, ''))
        ) as unread_date,
        rating_as_written, rating, stars, sentiment, text_hash,
        if(reason is null, {{ compute_review_key() }}, null) as review_key
    from hashed
    cross join source;
{% endmacro %}
