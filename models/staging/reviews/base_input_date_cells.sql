{#
    Each format names its groups: y, m and d are the year, month and day, a and b are a day
    and a month in either order, and s is a spreadsheet's serial number. § is a placeholder for a
    month's name. The first format that matches is used.
#}
{% set year, number = '([12]\\d{3})', '(\\d{1,2})' %}
{% set formats = [
    ('^\\D*' ~ number ~ '\\D*§\\D*' ~ year ~ '\\D*$', 'dy'),
    ('^\\D*§\\D*' ~ number ~ '\\D+' ~ year ~ '\\D*$', 'dy'),
    ('^\\D*' ~ year ~ '\\D*§\\D*' ~ number ~ '\\D*$', 'yd'),
    ('^\\D*' ~ number ~ '\\D*§\\W*(\\d\\d)$', 'dy'),
    ('^\\D*§\\D*' ~ year ~ '\\D*$', 'y'),
    ('^\\D*' ~ year ~ '\\D*§\\D*$', 'y'),
    ('^\\D*' ~ year ~ ' ?[-/.年년] ?' ~ number ~ ' ?[-/.月월] ?' ~ number ~ '\\D*$', 'ymd'),
    ('^' ~ year ~ '(\\d\\d)(\\d\\d)(?:\\.0|t\\d{4,6}.*|\\d{6})?$', 'ymd'),
    ('^\\D*' ~ number ~ '[/.] ?' ~ number ~ '[/.] ?(\\d{4}|\\d\\d)\\D*$', 'aby'),
    ('^\\D*' ~ number ~ '[- ]' ~ number ~ '(?:-|,? )' ~ year ~ '\\D*$', 'aby'),
    ('^' ~ year ~ ' ?[-/年년] ?' ~ number ~ '[月월]?$', 'ym'),
    ('^' ~ number ~ '[-/.]' ~ year ~ '$', 'my'),
    ('^([2-6]\\d{4})(?:[.,]\\d+)?$', 's'),
] %}

with

cells as (
    select
        date_cell,
        regexp_replace(strip_accents(lower(date_cell)), '[\s\pZ]+', ' ', 'g') as normalized_cell
    from {{ ref('starwords', 'base_input_rows') }}
    where date_cell is not null
    group by date_cell
),

months as (
    select map(list(name), list(month_number)) as numbers_by_name
    from {{ ref('starwords', 'month_names') }}
),

-- The last matching word is the month, since a preceding "mar" may abbreviate Tuesday.
templates as (
    select
        cells.*,
        list_filter(
            regexp_extract_all(cells.normalized_cell, '\pL+'),
            lambda word: map_contains(months.numbers_by_name, word)
        )[-1] as month_name,
        months.numbers_by_name[month_name] as named_month,
        coalesce(replace(cells.normalized_cell, month_name, '§'), cells.normalized_cell) as template
    from cells
    cross join months
),

parts as (
    select
        date_cell,
        named_month,
        case
            {% for pattern, groups in formats %}
                when regexp_matches(template, '{{ pattern }}')
                    then cast(
                        regexp_extract(template, '{{ pattern }}', {{ groups | list }})
                        as map (string, integer)
                    )
            {% endfor %}
        end as part
    from templates
)

select
    date_cell,
    part['y'] + case when part['y'] < 70 then 2000 when part['y'] < 100 then 1900 else 0 end
        as year_number,
    coalesce(part['m'], if(part['a'] is null, named_month, null)) as month_number,
    part['d'] as day_number,
    part['a'] as first_number,
    part['b'] as second_number,
    part['s'] as serial_number
from parts
