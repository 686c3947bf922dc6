{# The 97.5% normal quantile, which is half the width of a 95% interval in standard errors. #}
{% macro get_critical_z() %}
    {{ return(1.959964) }}
{% endmacro %}


{#
    The ratio of the 97.5% quantiles of t and the normal, by the Cornish-Fisher series (Abramowitz and Stegun
    26.7.5). It is within 1% at 2 degrees of freedom, and more accurate above that.
#}
{% macro compute_t_correction(degrees) -%}
    {%- set z2 = get_critical_z() ** 2 -%}
    (
        1
        + {{ (z2 + 1) / 4 }}e0 / ({{ degrees }})
        + {{ (5 * z2 ** 2 + 16 * z2 + 3) / 96 }}e0 / pow({{ degrees }}, 2)
        + {{ (3 * z2 ** 3 + 19 * z2 ** 2 + 17 * z2 - 15) / 384 }}e0 / pow({{ degrees }}, 3)
        + {{ (79 * z2 ** 4 + 776 * z2 ** 3 + 1482 * z2 ** 2 - 1920 * z2 - 945) / 92160 }}e0
        / pow({{ degrees }}, 4)
    )
{%- endmacro %}


{# Half the width of the 95% interval of a mean of `count` values. Null if `count` is below 3. #}
{% macro compute_margin_of_error(variance_of_mean, count) -%}
    if(
        {{ count }} < 3, null,
        {{ get_critical_z() }} * {{ compute_t_correction(count ~ ' - 1') }} * sqrt({{ variance_of_mean }})
    )
{%- endmacro %}


{# Whether `metric` exceeds `baseline` by 3 standard errors, which allows for multiple comparisons. #}
{% macro is_best_above_chance(metric, baseline, null_variance) -%}
    {{ metric }} > {{ baseline }} + 3 * sqrt({{ null_variance }})
{%- endmacro %}
