{#
    The cleaning rules as stages: SQL expressions over `stage_text`, the result of the previous stage. They also
    pad the text with a space at each end. Each rule scans the text, so a text skips the groups that can't match.
#}
{% macro get_decoding_stages() %}
    {% set is_ascii = count_bytes('stage_text') ~ ' = length(stage_text)' %}
    {% set decoding_stage %}
        ' ' || case
            when contains(stage_text, '<') or contains(stage_text, '&')
                then {{ apply_rules(normalize_nfc('stage_text'), get_markup_rules() + get_unicode_rules()) }}
            when {{ is_ascii }} then stage_text
            else {{ apply_rules(normalize_nfc('stage_text'), get_unicode_rules()) }}
        end || ' '
    {% endset %}
    {% set script_stage %}
        case when {{ is_ascii }} then stage_text else {{ apply_rules('stage_text', get_script_rules()) }} end
    {% endset %}
    {{ return([decoding_stage, script_stage]) }}
{% endmacro %}


{# The stages after decoding. They are skipped where the SQL condition `is_clean` is true. #}
{% macro get_normalization_stages(is_clean='false') %}
    {% set stages = [] %}
    {% for rules in get_normalization_groups() %}
        {% set stage %}
            case
                when {{ is_clean }} then stage_text
                when {{ matches_any_rule('stage_text', rules) }} then {{ apply_rules('stage_text', rules) }}
                else stage_text
            end
        {% endset %}
        {% do stages.append(stage) %}
    {% endfor %}
    {{ return(stages) }}
{% endmacro %}


{# `text` after all the stages. #}
{% macro clean_text(text) -%}
    {%- set expression = namespace(sql=text) -%}
    {%- for stage in get_decoding_stages() + get_normalization_stages() -%}
        {%- set expression.sql = bind_variable('stage_text', expression.sql, stage) -%}
    {%- endfor -%}
    {{ expression.sql }}
{%- endmacro %}


{#
    clean_text() for the column `text` of `texts`, as a relation (`columns`, stage_text). It is faster, since DuckDB
    recompiles the patterns inside bind_variable() for each vector, and one scan sets is_clean for most texts.
#}
{% macro clean_texts(texts, text='text', columns='text_key') -%}
    {%- set input_texts = '(select ' ~ columns ~ ', ' ~ text ~ ' as stage_text from ' ~ hint_probe_side(texts) ~ ')' -%}
    {%- set flagged_texts -%}
        (
            select *, not {{ matches_any_rule('stage_text', get_normalization_groups() | sum(start=[])) }} as is_clean
            from {{ apply_stages(input_texts, get_decoding_stages(), columns) }}
        )
    {%- endset -%}
    {{ apply_stages(flagged_texts, get_normalization_stages('is_clean'), columns ~ ', is_clean') }}
{%- endmacro %}


{% macro apply_stages(texts, stages, other_columns) -%}
    {%- set expression = namespace(sql=texts) -%}
    {%- for stage in stages -%}
        {%- set expression.sql = '(select ' ~ other_columns ~ ', ' ~ stage ~ ' as stage_text from ' ~ expression.sql ~ ')' -%}
    {%- endfor -%}
    {{ expression.sql }}
{%- endmacro %}
