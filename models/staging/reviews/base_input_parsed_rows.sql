select
    input_rows.row_id,
    input_rows.source_name,
    input_rows.source_file,
    input_rows.block_start,
    input_rows.given_id,
    input_rows.is_any_id,
    input_rows.item_id,
    input_rows.date_cell,
    input_rows.rating_cell,
    input_rows.is_label_column,
    input_rows.text_hash,
    -- position is consecutive within a block of a file.
    input_rows.row_id as position,
    dates.review_date,
    dates.is_month_only,
    ratings.rating,
    ratings.stars,
    ratings.sentiment,
    ratings.is_scale_assumed,
    coalesce(input_rows.problem, ratings.problem) as problem
from {{ ref('starwords', 'base_input_rows') }} as input_rows
left join {{ ref('starwords', 'base_input_ratings') }} as ratings using (source_file, rating_cell)
left join {{ ref('starwords', 'base_input_dates') }} as dates using (source_file, date_cell)
