{# The smallest number of reviews from which an estimate is reported without a caveat. #}
{% macro get_min_sample_size() %}
    {{ return(30) }}
{% endmacro %}
