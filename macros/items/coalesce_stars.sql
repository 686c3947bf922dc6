{# A review's stars, else the model's expected stars, else its label's. The arguments are table aliases. #}
{% macro coalesce_stars(reviews, predictions) -%}
    coalesce(
        {{ reviews }}.stars,
        {{ predictions }}.expected_stars,
        case {{ reviews }}.sentiment when 'negative' then 1 when 'neutral' then 3 when 'positive' then 5 end
    )
{%- endmacro %}
