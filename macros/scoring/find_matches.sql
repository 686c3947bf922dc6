{#
    A query with a row for each term of any scorer at each position in the normalised `texts` (text_key,
    text), before overlaps are resolved. Its context columns are:

    negator_distance, contrast_distance: see get_role_distance().
    follows_confirmer: whether the previous word is a confirmer.
    has_capitals: whether the word, or a phrase's anchor, is in upper case.
    framed_word_count: for a frame, the number of words from its start to the end of its reach or clause.
#}
{% macro find_matches(texts) -%}
    select
        text_key,
        word_number,
        term_key,
        {{ get_role_distance('negator') }} as negator_distance,
        coalesce(word_1.role = 'confirmer', false) as follows_confirmer,
        {{ get_role_distance('contrast') }} as contrast_distance,
        has_capitals,
        {{ count_elements(split_text(replace_regexp('framed_text', '[.,] .*', ''))) }} as framed_word_count
    from ({{ find_terms(texts) }})
    {%- for distance in get_context_distances() %}
    left join {{ hint_build_side(resolve_ref('rule_words')) }} as word_{{ distance }}
        on token_{{ distance }} = word_{{ distance }}.word
    {%- endfor %}
{%- endmacro %}


{# The distances, in words before a term, at which a rule word applies. #}
{% macro get_context_distances() %}
    {{ return([1, 2, 3]) }}
{% endmacro %}


{#
    The distance back to the nearest rule word with `role`, or 0 for none. The search stops at a
    clause's end, a contrast or a barrier.
#}
{% macro get_role_distance(role) -%}
    cast(case
        {%- for distance in get_context_distances() %}
        when word_{{ distance }}.role = '{{ role }}' then if(
            {%- for nearer_distance in range(1, distance) %}
            word_{{ nearer_distance }}.role in ('contrast', 'barrier') or {{ ends_clause('token_' ~ nearer_distance) }} or
            {%- endfor %} false,
            0,
            {{ distance }}
        )
        {%- endfor %}
        else 0
    end as tinyint)
{%- endmacro %}


{% macro ends_clause(token) -%}
    {% for mark in get_clause_marks() %}{{ token }} like '%{{ mark }}'{{ ' or ' if not loop.last }}{% endfor %}
{%- endmacro %}
