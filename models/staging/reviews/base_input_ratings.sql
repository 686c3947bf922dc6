{% set is_scale_set = get_setting('rating_scale') is not none %}
{% set low, high = get_setting('rating_scale') or [1, 5] %}

with

file_ratings as (
    select
        source_file,
        rating_cell,
        bool_or(is_label_column) as is_label_column
    from {{ ref('starwords', 'base_input_rows') }}
    where rating_cell is not null
    group by source_file, rating_cell
),

file_cells as (
    select
        *,
        min(number) over file_rows as file_min,
        max(number) over file_rows as file_max
    from file_ratings
    inner join {{ ref('starwords', 'base_input_rating_cells') }} using (rating_cell)
    window file_rows as (partition by source_file)
),

-- Data sets mark a file as unlabelled with -1 throughout, where the others' labels start at 0.
flagged_cells as (
    select
        *,
        file_min = -1 and file_max = -1 and {{ low }} > -1
        and (
            bool_or(file_min >= 0 and file_max > file_min) over ()
            or max(file_max) over () = -1
        ) as is_unlabelled
    from file_cells
),

cells as (
    select
        * replace (
            if(is_unlabelled, null, number) as number,
            if(is_unlabelled, 'unrated', meaning) as meaning
        )
    from flagged_cells
),

-- Unless rating_scale is set, 0 and 1 are labels, and so are -1, 0 and 1.
corpus as (
    select
        min(number) as min_number,
        bool_and(number = floor(number)) as is_integer,
        {{ not is_scale_set }} and is_integer
        and not bool_or(has_star_unit or denominator is not null)
        and min_number >= -1 and max(number) <= 1 and (min_number < 1 or bool_or(is_label_column))
            as is_inferred
    from cells
),

scaled as (
    select
        cells.*,
        corpus.is_inferred or cells.denominator is not null as is_scale_known,
        case
            when corpus.is_inferred then least(corpus.min_number, 0)
            when cells.denominator != {{ high }} then if(cells.denominator > 10, 0, 1)
            else {{ low }}
        end as low,
        if(corpus.is_inferred, 1, coalesce(cells.denominator, {{ high }})) as high,
        corpus.is_integer and (corpus.is_inferred or {{ high - low }} <= 2) as is_label
    from cells
    cross join corpus
),

-- A rating of 0.5, or the 0 in "0/10", is valid although it is below a scale minimum of 1.
binned as (
    select
        *,
        case
            when
                number between low and high
                or (low = 1 and number < 1 and (number >= 0.5 or (number = 0 and is_scale_known)))
                then greatest(1, floor(1.5 + 4 * (number - low) / nullif(high - low, 0)))
        end as step
    from scaled
)

select
    source_file,
    rating_cell,
    case when not is_label or step is null then number end as rating,
    cast(case when not is_label then step end as integer) as stars,
    case
        when meaning in ('negative', 'neutral', 'positive') then meaning
        when step is not null then {{ classify_sentiment('step - 3') }}
    end as sentiment,
    case
        when number is null and meaning is null then 'unreadable rating'
        when number is not null and step is null then 'rating outside the scale'
    end as problem,
    {{ not is_scale_set }} and not (is_scale_known or (has_star_unit and step is not null))
        as is_scale_assumed
from binned
