{#
    The rules that a match's context triggers. Where one `applies`, it multiplies the term's value
    by its `weight`. Both are SQL over the columns of find_matches() and int_scorers.
#}
{% macro get_context_rules() %}
    {{ return({
        'is_negated': {'applies': 'is_sign_reversed', 'weight': '-negation_weight'},
        'is_confirmed': {'applies': 'follows_confirmer', 'weight': 'confirmation_weight'},
        'is_in_capitals': {'applies': 'has_capitals', 'weight': 'capitals_weight'},
        'is_contrasted': {'applies': 'contrast_distance > 0', 'weight': 'contrast_weight'},
    }) }}
{% endmacro %}


{#
    A query with a row for each of find_matches' `matches` and each of `scorers` that it counts for:
    the rules that changed it, and its `value`.
#}
{% macro score_matches(matches, scorers) -%}
    with

    scorer_terms as (
        select * from {{ resolve_ref('int_scorer_terms') }}
        inner join {{ scorers }} using (scorer_key)
    ),

    phrase_positions as ({{ get_phrase_positions(matches, 'scorer_terms') }}),

    covered_positions as (
        select *
        from phrase_positions
        full join ({{ get_frame_positions(matches, 'scorer_terms', 'phrase_positions') }}) using (text_key, scorer_key, word_number)
    ),

    -- A frame overrides the negators up to its end, unless a contrast lies between it and the term.
    counted_matches as (
        select
            *,
            case
                when frame_effect is null or contrast_distance between 1 and frame_distance - 1
                    then negator_distance between 1 and negation_reach
                when frame_effect = 'doubts' then value > 0
                else (frame_effect = 'denies') <> (negator_distance between 1 and frame_distance - 1)
            end as is_sign_reversed
        from {{ matches }}
        inner join {{ hint_build_side('scorer_terms') }} using (term_key)
        left join covered_positions using (text_key, scorer_key, word_number)
        where {{ is_counted() }}
    ),

    signed_matches as (
        select
            *,
            value
            {%- for rule in get_context_rules().values() %}
            * if({{ rule.applies }}, {{ rule.weight }}, 1)
            {%- endfor %} as signed_value
        from counted_matches
    )

    select
        text_key,
        scorer_key,
        scorer,
        word_number,
        term,
        value as base_value,
        {%- for name, rule in get_context_rules().items() %}
        {{ rule.applies }} and {{ rule.weight }} <> 1 as {{ name }},
        {%- endfor %}
        if(signed_value < 0, signed_value * negative_weight, signed_value) as value
    from signed_matches
{%- endmacro %}


{#
    Rounding removes the effect of the summation order, which varies with the thread count. The epsilon makes an exact
    half round away from 0 in any order, and adding 0 converts -0 to 0.
#}
{% macro round_score(total) -%}
    round({{ total }} + sign({{ total }}) * 3e-11, 6) + 0
{%- endmacro %}
