{#
    A query that adds Benjamini and Hochberg's `q_value` to a relation with a `p_value`. Of the rows
    whose q_value is at most 0.05, no more than 5% are expected to be false discoveries. Each value
    of `families` is corrected separately, and rows with a null p_value are excluded.
#}
{% macro add_q_values(relation, families=[]) -%}
    {%- set family = 'partition by ' ~ families | join(', ') if families else '' -%}
    select
        * exclude (scaled_p_value),
        if(
            p_value is null, null,
            least(1, min(scaled_p_value) over ({{ family }} order by p_value desc nulls last))
        ) as q_value
    from (
        select
            *,
            p_value * count(p_value) over ({{ family }})
            / count(p_value) over ({{ family }} order by p_value) as scaled_p_value
        from {{ relation }}
    )
{%- endmacro %}
