{# Fails if two rows of `model` have the same values in `columns`. #}
{% test has_grain(model, columns) %}

select {{ (columns + ['count(*) as row_count']) | join(', ') }}
from {{ model }}
group by all
having count(*) > 1

{% endtest %}
