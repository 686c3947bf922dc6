with

file_dates as (
    select distinct
        source_file,
        date_cell
    from {{ ref('starwords', 'base_input_rows') }}
),

-- 13/02 shows that a file is day first. With no such date, or with both kinds, 01/02 is ambiguous.
file_orders as (
    select
        *,
        bool_or(first_number between 13 and 31 and second_number <= 12) over file_rows
            as has_day_first,
        bool_or(second_number between 13 and 31 and first_number <= 12) over file_rows
            as has_month_first
    from file_dates
    inner join {{ ref('starwords', 'base_input_date_cells') }} using (date_cell)
    window file_rows as (partition by source_file)
),

resolved_dates as (
    select
        *,
        case
            when first_number > 12 or first_number = second_number then true
            when second_number > 12 then false
            when has_day_first != has_month_first then has_day_first
        end as is_day_first,
        case is_day_first when true then second_number when false then first_number end
            as resolved_month,
        first_number + second_number - resolved_month as resolved_day
    from file_orders
)

select
    source_file,
    date_cell,
    coalesce(
        try(make_date(
            year_number,
            coalesce(month_number, resolved_month),
            coalesce(day_number, resolved_day, 1)
        )),
        date '1899-12-30' + serial_number
    ) as review_date,
    review_date is not null and month_number is not null and day_number is null as is_month_only
from resolved_dates
