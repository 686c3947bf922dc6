{#
    A query with a row for each term of any scorer at each position in the normalised `texts` (text_key, text), with
    the tokens before it. A text is read once for all scorers, and stays a list of tokens throughout:
    indexing the list is three times as fast as lag() over a row for each word.
#}
{% macro find_terms(texts) -%}
    with

    token_lists as (
        select
            text_key,
            {{ split_text('lower(text)') }} as tokens,
            {{ split_text('text') }} as cased_tokens
        from {{ hint_probe_side(texts) }}
    ),

    anchored_tokens as (
        select all_tokens.*, anchors.neighbour_offset, anchors.word_key, anchors.frame_word_count, anchors.uppercase_anchor
        from ({{ explode_list('token_lists', 'tokens', ['text_key', 'tokens', 'cased_tokens']) }}) as all_tokens
        inner join {{ hint_build_side(resolve_ref('int_anchors')) }} as anchors on all_tokens.element = anchors.anchor
    ),

    -- A long phrase is compared in full only where its anchor has the expected neighbour and distant_word.
    matched_terms as (
        select
            text_key,
            tokens,
            position + coalesce(phrases.term_offset, 0) as position,
            coalesce(word_key, phrases.term_key) as term_key,
            coalesce(anchored_tokens.frame_word_count, phrases.frame_word_count) as frame_word_count,
            {{ get_element('cased_tokens', 'position') }} = uppercase_anchor as has_capitals
        from anchored_tokens
        left join {{ hint_build_side(resolve_ref('int_term_variants'), where='phrase_word_count > 1') }} as phrases
            on element = phrases.anchor
            and anchored_tokens.neighbour_offset = phrases.neighbour_offset
            and {{ get_element('tokens', 'position + anchored_tokens.neighbour_offset') }} = phrases.neighbour
        where case
            when phrases.term_key is null then word_key is not null
            when phrases.phrase_word_count = 2 then true
            when contains({{ get_element('tokens', 'position + phrases.distant_offset') }}, phrases.distant_word) then phrases.phrase = trim(
                trailing {{ quote_literal(get_clause_marks() | join) }} from concat_ws(' ', {{ slice_list(
                    'tokens', 'position - phrases.anchor_position + 1', 'phrases.phrase_word_count'
                ) }})
            )
        end
    )

    select
        text_key,
        position - 1 as word_number,
        term_key,
        {%- for distance in get_context_distances() %}
        {{ get_element('tokens', 'position - ' ~ distance) }} as token_{{ distance }},
        {%- endfor %}
        has_capitals,
        case when frame_word_count > 0 then concat_ws(' ', {{ slice_list('tokens', 'position', 'frame_word_count') }}) end as framed_text
    from matched_terms
{%- endmacro %}
