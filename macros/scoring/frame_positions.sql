{#
    A query for the positions (text_key, scorer_key, word_number) that a frame such as "used to be"
    applies to, with the nearest one's `frame_effect` and the `frame_distance` from its last word.
#}
{% macro get_frame_positions(matches, scorer_terms, phrase_positions) -%}
    with

    frames as (
        select
            text_key,
            scorer_key,
            effect,
            word_number + term_words - 1 as last_word,
            least(reach, framed_word_count - term_words) as scope_word_count
        from {{ matches }}
        inner join {{ hint_build_side(scorer_terms, where='effect is not null') }} using (term_key)
        left join {{ phrase_positions }} using (text_key, scorer_key, word_number)
        where {{ is_counted() }} and framed_word_count > term_words
    )

    select
        text_key,
        scorer_key,
        last_word + position as word_number,
        min_by(effect, position) as frame_effect,
        min(position) as frame_distance
    from ({{ explode_list('frames', generate_sequence('scope_word_count'), ['text_key', 'scorer_key', 'effect', 'last_word']) }})
    group by text_key, scorer_key, last_word + position
{%- endmacro %}
