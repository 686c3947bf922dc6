{#
    The length group (word_count, length_quantile) of each length in `reviews`, cut at R's default
    quantiles and closed on the right. Tied breaks leave empty groups, which get no number.
    Rounding prevents floating-point error in a break from moving a length into the next group.
#}
{% macro select_length_quantiles(reviews) -%}
    {%- set probabilities = [] -%}
    {%- for group in range(1, var('length_quantiles') + 1) -%}
        {%- do probabilities.append(group / var('length_quantiles')) -%}
    {%- endfor -%}
    select
        word_count,
        cast(dense_rank() over (
            order by len(list_filter(upper_breaks, lambda upper_break: round(upper_break, 6) < word_count))
        ) as integer) as length_quantile
    from (select distinct word_count from {{ reviews }})
    cross join (select quantile_cont(word_count, {{ probabilities }}) as upper_breaks from {{ reviews }})
{%- endmacro %}
