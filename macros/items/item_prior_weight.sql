{# The prior's weight, in reviews: with this many, an item's difference from the rest is shrunk by half. #}
{% macro get_item_prior_weight() %}
    {{ return(20) }}
{% endmacro %}
