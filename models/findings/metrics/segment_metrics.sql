-- The linter parses a struct's name as a table's.
-- noqa: disable=RF01,RF03
with

segment_values as (
    select * from {{ ref('starwords', 'segments') }}
),

-- Each segment's highest and lowest value, by the conservative bound of their intervals.
extremes as (
    select
        segment,
        first(segment_values order by stars_low desc, value asc) as high,
        first(segment_values order by stars_high asc, value asc) as low
    from segment_values
    where adjusted_stars is not null
    group by segment
    having bool_or(standing != 'typical')
),

gaps as (
    select
        *,
        -- One value's median date is outside the interquartile range of the other's dates.
        high.median_date not between low.early_date and low.late_date
        or low.median_date not between high.early_date and high.late_date as do_periods_differ
    from extremes
    where high.stars_low > low.stars_high
),

segments as (
    select
        count(distinct segment) as segment_count,
        count(adjusted_stars) > 0 as has_stars,
        list(distinct segment order by segment) filter (
            where segment not in (select gaps.segment from gaps)
        ) as names_without_gap,
        array(
            select gaps from gaps
            order by low.stars_high - high.stars_low, segment
        ) as gaps
    from segment_values
)

select segments from segments
