{# The training share, four fifths, of the per-class cap `var_name`. #}
{% macro get_train_cap(var_name) -%}
    {{ var(var_name) * 4 // 5 }}
{%- endmacro %}
