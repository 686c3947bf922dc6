{# The 95% Wilson interval of a share. It stays within 0 and 1, and is valid for small counts. #}

{% macro compute_wilson_low(correct, total) -%}
    greatest(0, {{ compute_wilson_bound(correct, total, '-') }})
{%- endmacro %}

{% macro compute_wilson_high(correct, total) -%}
    least(1, {{ compute_wilson_bound(correct, total, '+') }})
{%- endmacro %}

{% macro compute_wilson_bound(correct, total, sign) -%}
    {%- set z = get_critical_z() ~ 'e0' -%}
    {%- set correct = 'cast(' ~ correct ~ ' as double)' -%}
    ({{ correct }} + {{ z }} * {{ z }} / 2 {{ sign }} {{ z }} * sqrt({{ correct }} * (1 - {{ correct }} / ({{ total }})) + {{ z }} * {{ z }} / 4)) / (({{ total }}) + {{ z }} * {{ z }})
{%- endmacro %}
