with

texts as (
    {{ select_pending_texts(ref('starwords', 'int_topic_texts')) }}
)

select
    -- find_matches() needs a single key column. int_text_topics decodes sentence_key.
    review_key * 100000000 + position as sentence_key,
    ' ' || element || ' ' as text
from ({{ explode_list(
    hint_probe_side('texts'), "string_split(normalized_text, '. ')", ['review_key']
) }})
where element <> ''
