{# A cell's text before remove_export_artifacts, or null if it exceeds get_max_text_bytes(). #}
{% macro decode_cell(cell) -%}
    if({{ count_bytes(cell) }} > {{ get_max_text_bytes() }}, null, {{ decode_html(cell) }})
{%- endmacro %}


{% macro is_blank(text) -%}
    ({{ text }} is null or {{ matches_regexp(text, '^[\\s\\xa0]*$') }})
{%- endmacro %}
