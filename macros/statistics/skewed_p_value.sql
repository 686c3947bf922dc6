{#
    The two-sided p-value of a mean of `size` values that lies `deviations` standard deviations (of
    one value) from their population's. Stars are skewed, and a normal tail would give a false
    positive for one outlier. So the long tail uses a gamma distribution, by its signed root deviance.
#}
{% macro compute_skewed_p_value(deviations, skewness, size) -%}
    {%- set relative_deviation = 'greatest((' ~ skewness ~ ') * (' ~ deviations ~ ') / 2, 1e-4)' -%}
    {%- set deviance_ratio = '2 * (' ~ relative_deviation ~ ' - ln(1 + ' ~ relative_deviation ~ ')) / pow(' ~ relative_deviation ~ ', 2)' -%}
    {{ compute_normal_p_value('(' ~ deviations ~ ') * sqrt((' ~ size ~ ') * ' ~ deviance_ratio ~ ')') }}
{%- endmacro %}


{# The two-sided normal tail probability of `z` (Abramowitz and Stegun 26.2.17). #}
{% macro compute_normal_p_value(z) -%}
    list_transform([abs({{ z }})], lambda distance: least(1, sqrt(2 / pi()) * exp(-distance * distance / 2) * (
        {%- for coefficient in [0.31938153, -0.356563782, 1.781477937, -1.821255978, 1.330274429] %}
            + ({{ coefficient }}e0) / pow(1 + 0.2316419 * distance, {{ loop.index }})
        {%- endfor %}
    )))[1]
{%- endmacro %}
