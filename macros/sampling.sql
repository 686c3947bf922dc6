{#
    A deterministic pseudo-random number: order by it to sample or to split. It depends only
    on random_seed, the draw's name and the SQL expressions given (a text_hash, a repeat), so row
    order, thread count and the DuckDB version can't change a result.
#}
{% macro compute_sample_key(draw_name) -%}
    {{ truncate_md5("concat_ws(':', " ~ ([var('random_seed'), quote_literal(draw_name)] + varargs | list) | join(', ') ~ ')') }}
{%- endmacro %}


{# DuckDB's md5_number_lower gives the same number, through a string of bits and four times as slowly. #}
{% macro truncate_md5(text) -%}
    cast(md5_number({{ text }}) >> 64 as ubigint)
{%- endmacro %}


{# A query for the text_hash of at most `size` distinct texts, drawn at random. #}
{% macro sample_texts(draw_name, size) -%}
    select text_hash
    from {{ ref('starwords', 'int_reviews') }}
    group by text_hash
    order by {{ compute_sample_key(draw_name, 'text_hash') }}
    limit {{ size }}
{%- endmacro %}
