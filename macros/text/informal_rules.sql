{# Word rules for informal spelling. #}

{# An emoticon becomes its emoji, unless a word character follows it, as in `Cons:(1)` and `<30`. #}
{% macro get_emoticon_rules() %}
    {% set emoticons = {
        '😊': ['[:=]-?[)]+', ' :-?\\]', ' [(]-?:', '\\^[_.-]?\\^'],
        '😃': [' [:=xX]-?D+'],
        '😉': [';-?[)]+', ' [:;]-?[pP*]'],
        '😞': ["[:=;]['-]?[(]+", ' :-?\\[', ' [)]-?:', ' T[_.]T'],
        '😕': [' [:=]-?[/\\\\|]', '-_+-', '>[_.]<'],
        '💔': ['</3'],
        '❤': ['(?:<3){1,9}'],
    } %}
    {% set rules = [] %}
    {% for emoji, patterns in emoticons.items() %}
        {% do rules.append({'pattern': '(?:' ~ patterns | join('|') ~ ')([ \\r\\n.,!?])', 'replacement': ', ' ~ emoji ~ ',$1'}) %}
    {% endfor %}
    {{ return(rules) }}
{% endmacro %}


{% macro get_contraction_rules() %}
    {% set verbs = 'ai|are|ca|could|did|do|does|had|has|have|is|should|was|were|wo|would' %}
    {% set misspellings = "n[ ;\"?]t|n 't|n' t|n''t|'nt| n't| nt" %}
    {{ return([
        {'example': 'isn`t', 'find': '`', 'replacement': "'"},
        {
            'example': "wasn t, did'nt, don;t",
            'pattern': '\\b(' ~ make_case_insensitive(verbs) ~ ')(?:' ~ make_case_insensitive(misspellings) ~ ')\\b',
            'replacement': "$1n't",
        },
    ]) }}
{% endmacro %}


{# A hashtag is split before each of its first five capitals, or else after a common first word. #}
{% macro get_hashtag_rules() %}
    {% set first_words = 'amazing|awesome|awful|bad|best|good|great|happy|love|never|poor|terrible|worst' %}
    {{ return(
        [{'example': '#GreatValue', 'pattern': '#([A-Za-z]?[a-z]+|I)([A-Z][a-z])', 'replacement': ' $1 #$2'}] * 5
        + [{'example': '#neveragain', 'pattern': '#(' ~ make_case_insensitive(first_words) ~ ')([A-Za-z]{3})', 'replacement': ' $1 $2'}]
    ) }}
{% endmacro %}


{#
    Three or more of a letter become one, or two where English spelling suggests it. RE2 has no
    back-references, so the first rules put each run in ‹brackets›. `www` and `VIII` aren't runs.
#}
{% macro get_elongation_rules() %}
    {% set run_patterns = ['i{3,}'] %}
    {% for letter in 'abcdefghjklmnopqrstuvwxyz' %}
        {% do run_patterns.append(make_case_insensitive(letter) ~ '{3,}') %}
    {% endfor %}
    {% set run_pattern = '(' ~ run_patterns | join('|') ~ ')' %}
    {% set rules = [
        {'example': 'waaay', 'pattern': '([A-Za-z])' ~ run_pattern, 'replacement': '$1‹$2›'},
        {'example': 'waaayyy', 'pattern': '›' ~ run_pattern, 'replacement': '›‹$1›'},
    ] %}

    {% for example, prefix, letters, suffix in [
        ('gooood', '', 'o', '(?:d|k|l|m|n|r|th)\\b'),
        ('sweeet', '', 'e', '(?:d|k|l|n|p|t)\\b'),
        ('terrrible', '', 'f|l|m|p|r|s|t', 'a|e|i|o|y'),
        ('tooo, freee, welll, messs', '\\bt|fr|a|ti|we|le|me|ne', 'o|e|l|s', '\\B'),
    ] %}
        {% set double_letter = '(?:' ~ make_case_insensitive(letters) ~ '){2}' %}
        {% do rules.append({
            'pattern': '(' ~ make_case_insensitive(prefix) ~ ')‹(' ~ double_letter ~ ')[A-Za-z]*›(' ~ make_case_insensitive(suffix) ~ ')',
            'replacement': '$1$2$3',
        }) %}
    {% endfor %}
    {{ return(rules + [{'pattern': '‹([A-Za-z])[A-Za-z]*›', 'replacement': '$1'}]) }}
{% endmacro %}


{# A pattern that ignores letter case. JavaScript has no (?i). #}
{% macro make_case_insensitive(pattern) %}
    {% set parts = [] %}
    {% for part in modules.re.findall('\\\\.|.', pattern) %}
        {% do parts.append('[' ~ part ~ part | upper ~ ']' if part.isalpha() else part) %}
    {% endfor %}
    {{ return(parts | join) }}
{% endmacro %}
