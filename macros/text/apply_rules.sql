{# A SQL expression for `text` after each of `rules`. sqlfluff gets only one: it parses them for minutes, and lints no macro's output. #}
{% macro apply_rules(text, rules) -%}
    {%- set expression = namespace(sql=text) -%}
    {%- for rule in (rules[:1] if target.name == 'lint' else rules) -%}
        {%- if 'find' in rule -%}
            {%- set expression.sql = 'replace(' ~ [expression.sql, quote_literal(rule.find), quote_literal(rule.replacement)] | join(', ') ~ ')' -%}
        {%- else -%}
            {%- set expression.sql = replace_regexp(expression.sql, rule.pattern, rule.replacement) -%}
        {%- endif -%}
    {%- endfor -%}
    {{ expression.sql }}
{%- endmacro %}


{# The regular expression of `rule`, escaped if the rule is a plain `find`. #}
{% macro get_rule_pattern(rule) %}
    {{ return(rule.pattern or modules.re.sub('[][\\\\^$.|?*+(){}]', '\\\\\\g<0>', rule.find)) }}
{% endmacro %}


{# Whether any of `rules` matches `text`, in one scan. #}
{% macro matches_any_rule(text, rules) -%}
    {%- set patterns = [] -%}
    {%- for rule in rules -%}
        {%- do patterns.append(get_rule_pattern(rule)) -%}
    {%- endfor -%}
    {{ matches_regexp(text, patterns | unique | join('|')) }}
{%- endmacro %}


{# A query with a row for each of `rules`, for clients that can't call the SQL functions. #}
{% macro select_rules(rules) -%}
    {% for rule in rules %}
        select
            {{ loop.index }} as step,
            {{ quote_literal(get_rule_pattern(rule)) }} as pattern,
            {{ quote_literal(rule.replacement) }} as replacement
        {{ 'union all' if not loop.last }}
    {% endfor %}
    order by step
{%- endmacro %}
