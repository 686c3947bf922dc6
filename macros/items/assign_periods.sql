{#
    The rows of `months` (`month`, `review_count`), each with its period_unit and period_start. The
    rows that share a `series` share a unit: the shortest that gives at most 72 periods, with
    `min_reviews` in the median one. Empty periods aren't counted, so an outlier date has no effect.
#}
{% macro assign_periods(months, min_reviews, series='true') -%}
    select
        *,
        sum(review_count) over series as total_count,
        count(*) over series as month_count,
        count(distinct date_trunc('quarter', month)) over series as quarter_count,
        case
            when month_count <= if(median(review_count) over series >= {{ min_reviews }}, 72, 6) then 'month'
            when quarter_count <= greatest(6, least(total_count / {{ min_reviews }}, 72)) then 'quarter'
            else 'year'
        end as period_unit,
        cast(date_trunc(period_unit, month) as date) as period_start
    from {{ months }}
    window series as (partition by {{ series }})
{%- endmacro %}
