{# The paths of the user's lexicon files, by lexicon name. #}
{% macro get_user_lexicons() %}
    {% set custom_lexicon = {get_custom_lexicon_name(): get_setting('custom_words')} if get_setting('custom_words') else {} %}
    {{ return(dict(get_setting('lexicons'), **custom_lexicon)) }}
{% endmacro %}


{# The name of the custom_words lexicon, as stored in source models. It can't collide with a scorer name, which has no spaces. #}
{% macro get_custom_lexicon_name() %}
    {{ return('custom words') }}
{% endmacro %}
