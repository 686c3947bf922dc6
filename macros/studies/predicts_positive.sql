{# Whether the model in `fits` gives `score` a probability above 0.5. A tie is negative. #}
{% macro predicts_positive(fits, score) -%}
    ({{ fits }}.intercept + {{ fits }}.slope * {{ score }} > 1e-9)
{%- endmacro %}
