with

cells as (
    select
        corpus_rows.review_key,
        unnest(texts.segments, recursive := true)  -- noqa: AL03
    from {{ get_corpus_texts_relation() }} as texts
    inner join {{ ref('starwords', 'stg_corpus_rows') }} as corpus_rows using (row_id)
    where corpus_rows.reason is null
),

raw_values as (
    select
        segment,
        value as raw_value,
        lower(nfc_normalize(trim(value))) as value_key,
        bool_or(is_asked_for) as is_asked_for,
        count(*) as review_count
    from cells
    where trim(value) != ''
    group by segment, value
),

-- `Y` and `y` are one value. A column not in segment_columns is kept only if it has few values.
valid_values as (
    select
        segment,
        raw_value,
        first(trim(raw_value)) over (
            partition by segment, value_key order by review_count desc, raw_value asc
        ) as value
    from raw_values
    window by_segment as (partition by segment)
    qualify
        is_asked_for or count(distinct value_key) over by_segment
        <= least(1000, greatest(sum(review_count) over by_segment / 2, 5))
)

select
    cells.review_key,
    cells.segment,
    valid_values.value
from cells
inner join valid_values
    on cells.segment = valid_values.segment and cells.value = valid_values.raw_value
