{# The text functions that differ between engines. #}

{% macro matches_regexp(text, pattern) -%}
    {{ adapter.dispatch('matches_regexp', 'starwords')(text, pattern) }}
{%- endmacro %}

{% macro default__matches_regexp(text, pattern) -%}
    regexp_matches({{ text }}, {{ quote_literal(pattern) }})
{%- endmacro %}


{# Replaces every match. In `replacement`, $1 is the first group. #}
{% macro replace_regexp(text, pattern, replacement) -%}
    {{ adapter.dispatch('replace_regexp', 'starwords')(text, pattern, replacement) }}
{%- endmacro %}

{% macro default__replace_regexp(text, pattern, replacement) -%}
    regexp_replace({{ text }}, {{ quote_literal(pattern) }}, {{ quote_literal(replacement | replace('$', '\\')) }}, 'g')
{%- endmacro %}


{% macro count_bytes(text) -%}
    {{ adapter.dispatch('count_bytes', 'starwords')(text) }}
{%- endmacro %}

{% macro default__count_bytes(text) -%}
    strlen({{ text }})
{%- endmacro %}


{# Unicode's NFC form, in which `e` and a combining accent become `é`. #}
{% macro normalize_nfc(text) -%}
    {{ adapter.dispatch('normalize_nfc', 'starwords')(text) }}
{%- endmacro %}

{# Normalising takes ten times as long as searching for a combining mark or a Hangul jamo. #}
{% macro default__normalize_nfc(text) -%}
    case when regexp_matches({{ text }}, '[\pM\x{1100}-\x{11ff}]') then nfc_normalize({{ text }}) else {{ text }} end
{%- endmacro %}


{% macro split_text(text, delimiter=' ') -%}
    {{ adapter.dispatch('split_text', 'starwords')(text, delimiter) }}
{%- endmacro %}

{% macro default__split_text(text, delimiter) -%}
    string_split({{ text }}, {{ quote_literal(delimiter) }})
{%- endmacro %}


{# 63 bits of the MD5 of `text`, which are the same on every engine and version. #}
{% macro hash_text(text) -%}
    {{ adapter.dispatch('hash_text', 'starwords')(text) }}
{%- endmacro %}

{% macro default__hash_text(text) -%}
    cast({{ truncate_md5(text) }} >> 1 as bigint)
{%- endmacro %}
