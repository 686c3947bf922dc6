{# Fails the build if a user's lexicon is empty, malformed or contradictory, and logs the entries that can't match. #}
{% macro check_user_lexicons() %}
    {% set lexicon_lines = ref('starwords', 'stg_user_lexicon_lines') %}
    {% set format_hint = "Each line needs a word and a number, a word and positive or negative, or NRC's three fields." %}

    {% for lexicon, path in get_user_lexicons().items() %}
        {% set file_label = ('The file of ' if lexicon == get_custom_lexicon_name() else 'The lexicon ') ~ lexicon ~ ' (' ~ path ~ ')' %}
        {% set lexicon_filter = 'lexicon = ' ~ quote_literal(lexicon) %}

        {% set empty_lexicon_query %}
            select {{ quote_literal(file_label ~ ' has no valid entries. Check that the file exists and is saved as UTF-8. ' ~ format_hint) }}
            from (select count(term) as term_count from {{ this }} where {{ lexicon_filter }})
            where term_count = 0
        {% endset %}

        {# Lines before the first valid line are treated as a header. #}
        {% set malformed_lines_query %}
            select concat({{ quote_literal(file_label ~ " has an invalid format at line ") }}, line_number, ': ', line, '. ', {{ quote_literal(format_hint) }})
            from {{ lexicon_lines }}
            where {{ lexicon_filter }} and not is_readable
                and line_number > (select min(line_number) from {{ lexicon_lines }} where {{ lexicon_filter }} and is_readable)
        {% endset %}

        {% set conflicting_values_query %}
            select concat({{ quote_literal(file_label) }}, ' has conflicting values for "', term, '": ', min(value), ' and ', max(value), '. Remove one.')
            from {{ this }}
            where {{ lexicon_filter }} and not is_published and term is not null
            group by term
            having min(value) <> max(value)
        {% endset %}

        {% for error_query in [empty_lexicon_query, malformed_lines_query, conflicting_values_query] %}
            {% do raise_first_error(error_query) %}
        {% endfor %}

        {% set unmatchable_entries_query %}
            select distinct entry from {{ this }} where {{ lexicon_filter }} and term is null order by entry
        {% endset %}
        {% set entries = run_query(unmatchable_entries_query).columns[0].values() if execute else [] %}
        {% if entries %}
            {% do log(file_label ~ " has entries that can never match, because they aren't sequences of words: "
                ~ entries[:20] | join(', ') ~ (' and ' ~ (entries | length - 20) ~ ' more' if entries[20:]), info=true) %}
        {% endif %}
    {% endfor %}
{% endmacro %}
