select distinct
    anchor,
    nullif(neighbour_offset, 0) as neighbour_offset,
    case when phrase_word_count = 1 then term_key end as word_key,
    case when phrase_word_count = 1 then frame_word_count end as frame_word_count,
    -- Emphasis needs two upper-case letters. Other anchors get ' ', which matches no token.
    case
        when regexp_extract(anchor, {{ quote_literal('\\p{Ll}.*\\p{Ll}') }}, 0) = '' then ' '
        else upper(anchor)
    end as uppercase_anchor
from {{ ref('starwords', 'int_term_variants') }}
