{# Cell cleaning that runs once, when a row is staged. #}

{# Decodes <br /> and the common HTML entities. #}
{% macro decode_html(text) -%}
    {%- set pairs = [] -%}
    {%- for character, names in get_html_entities().items() -%}
        {%- for name in names -%}
            {%- do pairs.append(quote_literal(character ~ '&' ~ name ~ ';')) -%}
        {%- endfor -%}
    {%- endfor -%}
    {%- set with_breaks = replace_regexp(text, '<[bB][rR] */?>', '\n') -%}
    case
        when not contains({{ text }}, '&') and not contains({{ text }}, '<') then {{ text }}
        when not {{ matches_regexp(text, '&#?[a-z0-9]+;') }} then {{ with_breaks }}
        else {{ reduce_list(pairs, with_breaks, 'replace(result, substr(item, 2), substr(item, 1, 1))') }}
    end
{%- endmacro %}


{# Removes escaped line breaks, translation notices and column separators. U+FDD0 to U+FDD2 are sentinels. #}
{% macro remove_export_artifacts(text) -%}
    {#- A backslash and n are not a line break in a path, or where the backslash is a mistyped slash. -#}
    {%- set no_break = '\\b[A-Za-z]:\\\\(?:[^n\\s]|n[a-z])\\S*|\\\\\\\\[a-mo-z][\\w.-]+\\\\\\S*'
        ~ '|\\p{L}\\\\n(?: \\p{Ll}|(?:ight|ew|o|ot|otes?|ame|oise)\\b)' -%}
    {%- set rules = [
        ('(' ~ no_break ~ ')|(?:\\\\{1,2}r)?\\\\{1,2}n', '\ufdd1$1\ufdd2'),
        ('\ufdd1\ufdd2', '\n'),
        ('[\ufdd1\ufdd2]', ''),
        ('(?s)^.*?\\(Translated by Google\\)\\s*(.*?)\\s*(?:\\(Original\\).*)?$', '$1'),
        ('([^.!?\\s])\\s*\ufdd0', '$1.\n'),
        ('\ufdd0', '\n'),
    ] -%}
    {%- set cleaned = namespace(sql=text) -%}
    {%- for pattern, replacement in rules -%}
        {%- set cleaned.sql = replace_regexp(cleaned.sql, pattern, replacement) -%}
    {%- endfor -%}
    case
        when {% for marker in ['\\n', '(Translated by Google)', '\ufdd0'] -%}
            contains({{ text }}, {{ quote_literal(marker) }}){{ ' or ' if not loop.last }}
        {%- endfor %} then {{ cleaned.sql }}
        else {{ text }}
    end
{%- endmacro %}


{# The date `cell` without its time of day, which leaves few distinct values to parse. #}
{% macro strip_time(cell) -%}
    case
        when substr({{ cell }}, 5, 1) = '-' and substr({{ cell }}, 11, 1) in ('', ' ', 'T')
            then substr({{ cell }}, 1, 10)
        {# Seconds, milliseconds, microseconds or nanoseconds since 1970. #}
        {%- for digits in [0, 3, 6, 9] %}
            when try_cast({{ cell }} as double) between 4e{{ 8 + digits }} and 4e{{ 9 + digits }}
                then cast(date '1970-01-01' + cast(floor(try_cast({{ cell }} as double) / 86400e{{ digits }}) as int) as string)
        {%- endfor %}
        else nullif(trim({{ replace_regexp(cell, '(?i)(^|,? at |,? |T)[0-9]{1,2}:[0-9:.]+([ \\x{202f}]?[ap]m)?( ?(z|utc|gmt))?( ?[+-][0-9:]+)?', '') }}), '')
    end
{%- endmacro %}


{# A review id derived from the contents, so that it doesn't depend on row order. #}
{% macro hash_content() -%}
    substr(md5(concat_ws(
        '|', cast(text_hash as string), coalesce(item_id, ''), cast(review_date as string),
        cast(try_cast(rating as decimal(18, 3)) as string), sentiment
    )), 1, 20)
{%- endmacro %}


{% macro extract_group(text, pattern, group) -%}
    nullif(regexp_extract({{ text }}, {{ quote_literal(pattern) }}, {{ group }}), '')
{%- endmacro %}
