{#
    The HTML entities common in reviews, by the character that each encodes. The loader and the
    tokeniser both decode these. `&` is last, so that decoding it can't start another entity.
#}
{% macro get_html_entities() %}
    {{ return({
        '"': ['quot', '#34', '#034', '#x22'],
        "'": ['apos', '#39', '#039', '#x27'],
        '<': ['lt', '#60'],
        '>': ['gt', '#62'],
        ' ': ['nbsp', '#160'],
        '‘': ['lsquo', '#8216'],
        '’': ['rsquo', '#8217', '#x2019'],
        '“': ['ldquo', '#8220'],
        '”': ['rdquo', '#8221'],
        '–': ['ndash', '#8211'],
        '—': ['mdash', '#8212'],
        '…': ['hellip', '#8230'],
        '£': ['pound'],
        '€': ['euro'],
        'é': ['eacute', '#233'],
        'è': ['egrave'],
        '&': ['amp', '#38'],
    }) }}
{% endmacro %}
