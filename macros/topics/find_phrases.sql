{#
    A query with a row for each `term` of `terms` at each position in `sentences` (sentence_key, text,
    as int_sentences has them): its `word_number`, and the other columns of `terms`.
#}
{% macro find_phrases(sentences, terms) -%}
    with

    -- A clause's last token has a punctuation suffix.
    marked_terms as (
        select terms.* exclude (term), terms.term || marks.mark as phrase
        from {{ terms }} as terms
        cross join (select unnest({{ [''] + get_clause_marks() }}) as mark) as marks
    ),

    first_tokens as (
        select distinct split_part(phrase, ' ', 1) as first_token, len(string_split(phrase, ' ')) as token_count
        from marked_terms
    ),

    token_lists as (
        select sentence_key, string_split(lower(text), ' ') as tokens from {{ hint_probe_side(sentences) }}
    ),

    candidates as (
        select
            sentence_key,
            position - 1 as word_number,
            case
                when token_count = 1 then element
                else array_to_string({{ slice_list('tokens', 'position', 'token_count') }}, ' ')
            end as phrase
        from ({{ explode_list('token_lists', 'tokens', ['sentence_key', 'tokens']) }})
        inner join {{ hint_build_side('first_tokens') }} on element = first_token
    )

    select * exclude (phrase)
    from candidates
    inner join {{ hint_build_side('marked_terms') }} using (phrase)
{%- endmacro %}
