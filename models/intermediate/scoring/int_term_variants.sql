with

terms as (
    select
        term_key,
        trim(cue || ' ' || term) as phrase,
        case when cue = '' then 0 else 1 end as cue_word_count,
        max(term_words + reach) as frame_word_count
    from {{ ref('starwords', 'int_scorer_terms') }}
    group by all
),

term_tokens as (
    {{ explode_list('terms', split_text('phrase'), ['term_key', 'cue_word_count']) }}
),

-- A phrase is searched for only around its anchor, the word that is likely to be its rarest.
anchors as (
    select
        term_key,
        position,
        row_number() over (
            partition by term_key
            order by
                position <= cue_word_count,
                word_ranks.frequency_rank desc nulls first,
                length(element) desc,
                position desc
        ) as rarity_rank
    from term_tokens
    left join {{ ref('starwords', 'word_ranks') }} as word_ranks
        on term_tokens.element = word_ranks.word
),

-- A clause's last token has a punctuation suffix. A variant for each suffix adds no cost to the
-- join, whereas trimming the tokens would more than double the scoring time.
suffixes as (
    select '' as suffix
    {% for mark in get_clause_marks() %}
        union all
        select {{ quote_literal(mark) }} as suffix
    {% endfor %}
),

variants as (
    select
        terms.term_key,
        terms.phrase,
        terms.frame_word_count,
        {{ split_text('terms.phrase || suffixes.suffix') }} as tokens,
        anchors.position as anchor_position,
        terms.cue_word_count + 1 - anchors.position as term_offset,
        case
            when not contains(terms.phrase, ' ') then 0
            when anchors.position = 1 then 1
            else -1
        end as neighbour_offset,
        case
            when anchors.position > 2 then 1
            else {{ count_elements(split_text('terms.phrase')) }}
        end as distant_position
    from terms
    inner join anchors using (term_key)
    cross join suffixes
    where anchors.rarity_rank = 1
)

select distinct
    term_key,
    phrase,
    frame_word_count,
    {{ count_elements('tokens') }} as phrase_word_count,
    {{ get_element('tokens', 'anchor_position') }} as anchor,
    anchor_position,
    {{ get_element('tokens', 'anchor_position + neighbour_offset') }} as neighbour,
    neighbour_offset,
    split_part(phrase, ' ', distant_position) as distant_word,
    distant_position - anchor_position as distant_offset,
    term_offset
from variants
