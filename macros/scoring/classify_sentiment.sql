{% macro classify_sentiment(score) -%}
    case when {{ score }} > 0 then 'positive' when {{ score }} < 0 then 'negative' else 'neutral' end
{%- endmacro %}
