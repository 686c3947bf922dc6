{# Spark's versions of the macros in macros/engines, and of select_word_pairs. #}

{% macro spark__quote_literal(value) -%}
    {{ return("'" ~ value | replace('\\', '\\\\') | replace("'", "\\'") ~ "'") }}
{%- endmacro %}

{% macro spark__replace_regexp(text, pattern, replacement) -%}
    regexp_replace({{ text }}, {{ quote_literal(pattern) }}, {{ quote_literal(replacement) }})
{%- endmacro %}

{% macro spark__matches_regexp(text, pattern) -%}
    regexp_like({{ text }}, {{ quote_literal(pattern) }})
{%- endmacro %}

{% macro spark__count_bytes(text) -%}
    octet_length({{ text }})
{%- endmacro %}

{# Spark has no function for this, but ships the ICU library. #}
{% macro spark__normalize_nfc(text) -%}
    case
        when {{ matches_regexp(text, '[\\p{M}\\x{1100}-\\x{11ff}]') }}
            then reflect('com.ibm.icu.text.Normalizer', 'compose', {{ text }}, false)
        else {{ text }}
    end
{%- endmacro %}

{# DuckDB reads the last eight bytes of the MD5 from right to left. #}
{% macro spark__hash_text(text) -%}
    {%- set digits = replace_regexp('md5(' ~ text ~ ')', '.{16}' ~ '(..)' * 8, '$8$7$6$5$4$3$2$1') -%}
    shiftrightunsigned(cast(conv({{ digits }}, 16, -10) as bigint), 1)
{%- endmacro %}

{% macro spark__split_text(text, delimiter) -%}
    split({{ text }}, {{ quote_literal(get_rule_pattern({'find': delimiter})) }})
{%- endmacro %}

{% macro spark__count_elements(list) -%}
    size({{ list }})
{%- endmacro %}

{% macro spark__get_element(list, position) -%}
    try_element_at({{ list }}, cast(greatest({{ position }}, 1) as integer))
{%- endmacro %}

{% macro spark__slice_list(list, position, length) -%}
    slice({{ list }}, {{ position }}, {{ length }})
{%- endmacro %}

{% macro spark__trim_list(list) -%}
    {{ bind_variable('elements', list, 'slice(elements, 2, greatest(size(elements) - 2, 0))') }}
{%- endmacro %}

{% macro spark__bind_variable(name, value, body) -%}
    transform(array({{ value }}), {{ name }} -> {{ body }})[0]
{%- endmacro %}

{% macro spark__generate_sequence(last) -%}
    sequence(1, {{ last }})
{%- endmacro %}

{% macro spark__reduce_list(items, start, step) -%}
    aggregate(array({{ items }}), {{ start }}, (result, item) -> {{ step }})
{%- endmacro %}

{% macro spark__explode_list(relation, list, columns) -%}
    select {{ columns }}, element, element_index + 1 as position
    from {{ relation }}
    lateral view posexplode({{ list }}) as element_index, element
{%- endmacro %}

{% macro spark__select_word_pairs(word_lists) -%}
    select text_key, size(words) as word_count, word, try_element_at(words, word_index + 2) as next_word
    from ({{ word_lists }})
    lateral view outer posexplode(words) as word_index, word
{%- endmacro %}

{% macro spark__hint_build_side(relation, where) -%}
    (select /*+ broadcast(entries) */ * from {{ relation }} as entries where {{ where }})
{%- endmacro %}
