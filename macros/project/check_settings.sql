{# Fails the build if a var has an invalid value or an unknown name. #}
{% macro check_settings() %}
    {% set rules = get_setting_rules() %}

    {# In a host project, unknown vars belong to the host. #}
    {% for name in invocation_args_dict.get('vars', {}) if name not in rules and project_name == 'starwords' %}
        {% do raise_error("There is no setting named " ~ name ~ ". The settings are: " ~ rules | join(', ') ~ ".") %}
    {% endfor %}

    {% for name in rules %}
        {% do get_setting(name) %}
    {% endfor %}

    {% if get_setting('sample') and (get_setting('reviews') or get_setting('reviews_model')) %}
        {% do raise_error('sample is true, but reviews or reviews_model is also set. Remove one of them.') %}
    {% endif %}

    {# The length and volume study stores counts for each draw, whatever the corpus size. #}
    {% set draw_count = get_setting('repeats') * get_setting('volume_steps') * get_setting('length_quantiles') %}
    {% if draw_count > 25000 %}
        {% do raise_error(
            'repeats * volume_steps * length_quantiles is {:,}, and may be at most 25,000. Lower one of them.'.format(draw_count)
        ) %}
    {% endif %}
{% endmacro %}


{#
    The validated value of the var `name`. A command-line value is literal, whereas var() would render it as Jinja.
    The starwords command passes `reviews` and `model` in the environment, after parsing, so no ref may depend on them.
#}
{% macro get_setting(name) %}
    {% set paths = fromjson(env_var('STARWORDS_PATHS', '{}')) if execute else {} %}
    {% set overrides = dict(invocation_args_dict.get('vars', {}), **paths) %}
    {% set value = overrides[name] if name in overrides else var(name) %}
    {% set rule = get_setting_rules()[name] %}
    {% if not is_valid_setting(value, rule) %}
        {% do raise_error("The setting " ~ name ~ " must be " ~ rule.expected ~ ", not " ~ tojson(value) ~ ".") %}
    {% endif %}
    {{ return(value) }}
{% endmacro %}


{% macro is_valid_setting(value, rule) %}
    {% set is_number = value is number and value is not boolean %}
    {% if rule.kind == 'text' %}
        {{ return(value is none or (value is string and modules.re.fullmatch(rule.get('pattern', '(?s).+'), value))) }}
    {% elif rule.kind == 'names' %}
        {% set names = value if value is sequence and value is not string and value is not mapping else [value] %}
        {{ return(value is none or names | select('string') | select | unique | list == names | list) }}
    {% elif rule.kind == 'flag' %}
        {{ return(value is boolean) }}
    {% elif rule.kind == 'integer' %}
        {{ return((value is none and rule.is_optional) or (is_number and value is integer and rule.min <= value <= rule.max)) }}
    {% elif rule.kind == 'share' %}
        {{ return(is_number and 0 <= value <= 1 and value not in rule.get('excluded', [])) }}
    {% elif rule.kind == 'range' %}
        {% set is_pair = value is sequence and value is not mapping and value | select('number') | list | length == value | length == 2 %}
        {{ return(value is none or (is_pair and value[0] < value[1])) }}
    {% elif rule.kind == 'paths' %}
        {% for name, path in (value.items() if value is mapping else [(none, none)]) %}
            {% if name is not string or path is not string or not modules.re.fullmatch(rule.pattern, name) %}
                {{ return(false) }}
            {% endif %}
        {% endfor %}
        {{ return(true) }}
    {% endif %}
{% endmacro %}
