{#
    The final word rules, which apply to every text. They normalise the gaps (separators) between words.
    A replacement's cost grows with its matches, so no pattern matches a gap that is already normalised.
#}

{# Rules that normalise each separator to one space. #}
{% macro get_word_gap_rules() %}
    {{ return(get_missing_space_rules() + get_mark_removal_rules() + [get_spacing_rule(preserved='')]) }}
{% endmacro %}


{% macro get_mark_removal_rules() %}
    {{ return([{'find': '. ', 'replacement': ' '}, {'find': ', ', 'replacement': ' '}]) }}
{% endmacro %}


{#
    Rules that give the same words, with a punctuation suffix on each clause's last word. With `marks_sentences`,
    which costs one more scan, the mark is a full stop at the end of a sentence.
#}
{% macro get_clause_gap_rules(marks_sentences=false) %}
    {% set separator = get_character_classes().separator %}
    {% set sentence_ends = ['[!?\\n]', '[.]' ~ separator, separator ~ '[.]'] %}
    {% set clause_ends = ['[!?;:()\\n]', separator ~ '[.,-]', '-' ~ separator, "[.,]'"] %}
    {{ return(
        get_missing_space_rules()
        + [
            {'example': "5-10 isn't 5/10", 'pattern': '-(5|10)\\b', 'replacement': ', $1'},
            {'example': "nor is 3/5/10", 'pattern': '/([0-9]+)/', 'replacement': ', $1, '},
        ]
        + [get_spacing_rule(preserved='.,!?;:()\\n-')]
        + ([get_marking_rule(sentence_ends, '.')] if marks_sentences else [])
        + [get_marking_rule(clause_ends, ','), {'example': 'so-so', 'find': '-', 'replacement': ' '}]
    ) }}
{% endmacro %}


{% macro get_clause_marks() %}
    {{ return(['.', ',']) }}
{% endmacro %}


{# After these rules, a single `'`, `.` or `,` is part of a word, as in `don't` and `4.5`. #}
{% macro get_missing_space_rules() %}
    {{ return([
        {'example': 'great.The', 'pattern': '[.](' ~ get_character_classes().letter ~ ')', 'replacement': '. $1'},
        {'example': 'tea,milk', 'pattern': ',(' ~ get_character_classes().letter ~ ')', 'replacement': ', $1'},
    ]) }}
{% endmacro %}


{# A rule that replaces each run of separator characters with a space, except for those in `preserved` and those inside a word. #}
{% macro get_spacing_rule(preserved) %}
    {% set separator = get_character_classes().separator[:-1] %}
    {{ return({'pattern': separator ~ preserved ~ ']{2,}|' ~ separator ~ " '.," ~ preserved ~ ']', 'replacement': ' '}) }}
{% endmacro %}


{# A rule that replaces each separator that matches one of `end_patterns` with `mark` and a space. #}
{% macro get_marking_rule(end_patterns, mark) %}
    {% set separator = get_character_classes().separator %}
    {{ return({'pattern': separator ~ '*(?:' ~ end_patterns | join('|') ~ ')' ~ separator ~ '*', 'replacement': mark ~ ' '}) }}
{% endmacro %}
