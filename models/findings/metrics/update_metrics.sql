-- depends_on: {{ ref('starwords', 'stg_validated_input') }}

with

reviews as (
    {{ select_review_hashes(ref('starwords', 'stg_corpus_rows')) }}
),

updates as (
    select
        count(previous.id_hash) as previous_count,
        count(*) filter (where previous.id_hash is null) as added_count,
        count(*) filter (where reviews.content_hash <> previous.content_hash) as edited_count,
        count(*) filter (where reviews.id_hash is null) as deleted_count,
        previous_count - edited_count - deleted_count as unchanged_count
    from reviews
    full join {{ get_previous_reviews_relation() }} as previous using (id_hash)
)

select updates from updates
