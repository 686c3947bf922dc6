{#
    The tokeniser, as replacements that apply in order. This is the only definition: the
    models and the SQL functions compile it, and the report reads it from the `word_rules` table.
    So each `pattern` uses only the syntax that RE2, Java and JavaScript share. A rule with `find`
    replaces plain text, which is ten times as fast.
#}
{% macro get_word_rules() %}
    {{ return(get_cleaning_rules() + get_word_gap_rules()) }}
{% endmacro %}


{% macro get_cleaning_rules() %}
    {{ return(get_markup_rules() + get_unicode_rules() + get_script_rules() + get_normalization_groups() | sum(start=[])) }}
{% endmacro %}


{# The rules that rarely match, in groups that are applied or skipped together. #}
{% macro get_normalization_groups() %}
    {{ return([get_emoticon_rules(), get_contraction_rules() + get_hashtag_rules(), get_elongation_rules(), get_number_rules()]) }}
{% endmacro %}


{# For texts with `<` or `&`. Some sites escape a text twice, so `&amp;` is decoded first. #}
{% macro get_markup_rules() %}
    {% set rules = [
        {'pattern': '<(?:[bB][rR]|/?[pP]|/?[lL][iI]|/?[dD][iI][vV]) */?>', 'replacement': '\n'},
        {'pattern': '</?[a-zA-Z][a-zA-Z0-9]*(?:[ \\n][^<>=]*=[^<>]*| */?)>', 'replacement': ' '},
        {'pattern': '&(?:amp;)+', 'replacement': '&'},
    ] %}
    {% for character, names in get_html_entities().items() %}
        {% do rules.append({'pattern': '&(?:' ~ names | join('|') ~ ');', 'replacement': character}) %}
    {% endfor %}
    {{ return(rules + [{'pattern': '&#(?:[0-9]+|x[0-9a-fA-F]+);', 'replacement': ' '}]) }}
{% endmacro %}


{#
    For texts that aren't ASCII. Outside ASCII they leave only letters, accents, digits and emoji.
    The two that are removed are the soft hyphen and the emoji selector. İ and Σ are the only letters
    that engines lower-case differently.
#}
{% macro get_unicode_rules() %}
    {{ return([
        {'find': '’', 'replacement': "'"},
        {'find': '‘', 'replacement': "'"},
        {'find': '´', 'replacement': "'"},
        {'find': '…', 'replacement': '. '},
        {'find': '—', 'replacement': '- '},
        {'find': '–', 'replacement': '- '},
        {'find': '。', 'replacement': '. '},
        {'find': '！', 'replacement': '! '},
        {'find': '？', 'replacement': '? '},
        {'find': '，', 'replacement': ', '},
        {'find': '\u00ad', 'replacement': ''},
        {'find': '\ufe0f', 'replacement': ''},
        {'find': 'İ', 'replacement': 'I'},
        {'find': 'Σ', 'replacement': 'σ'},
        {'pattern': '[^\\x00-\\x7f\\p{L}\\p{Mn}\\p{Mc}\\p{Nd}' ~ get_character_classes().emoji[1:] ~ '+', 'replacement': ' '},
    ]) }}
{% endmacro %}


{# An emoji is a word and a clause. Chinese, Japanese and Thai have no spaces, so each character is a word. #}
{% macro get_script_rules() %}
    {% set unspaced_scripts = '[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]' %}
    {{ return([
        {'example': 'love😍it', 'pattern': '(' ~ get_character_classes().emoji ~ ')', 'replacement': ', $1, '},
        {'example': '很好吃', 'pattern': '(' ~ unspaced_scripts ~ '\\p{Mn}*)', 'replacement': ' $1 '},
    ]) }}
{% endmacro %}


{# Next to a digit, a punctuation mark is part of the word only if another digit follows. #}
{% macro get_number_rules() %}
    {% set letter = get_character_classes().letter %}
    {% set number = "[0-9][.,'][0-9]" ~ get_character_classes().word ~ '*' %}
    {{ return([
        {'example': '4.5-5', 'pattern': '(' ~ number ~ ')-', 'replacement': '$1, '},
        {'example': "1.5kg's", 'pattern': '(' ~ number ~ letter ~ ")'", 'replacement': '$1 '},
        {'example': "80's", 'pattern': "([0-9])'(" ~ letter ~ ')', 'replacement': '$1 $2'},
        {'example': 'No.1', 'pattern': '(' ~ letter ~ '[.,])([0-9])', 'replacement': '$1 $2'},
    ]) }}
{% endmacro %}


{# Character classes, after the Unicode rules. `emoji` excludes the skin tone modifiers. #}
{% macro get_character_classes() %}
    {% set letters = 'A-Za-z\u0080-\U0010ffff' %}
    {{ return({
        'letter': '[' ~ letters ~ ']',
        'word': '[0-9' ~ letters ~ ']',
        'separator': '[^0-9' ~ letters ~ ']',
        'emoji': '[\u2600-\u263f\u2643-\u27bf\u2b50\U0001f300-\U0001f3fa\U0001f400-\U0001faff]',
    }) }}
{% endmacro %}
