{{ configure_portable_model() }}

with

-- Evaluating pending_texts twice is cheaper than materialising the texts.
{% set pending_texts = select_pending_texts(ref('starwords', 'int_text_tokens')) %}

texts as (
    select
        text_hash as text_key,
        normalized_text as text
    from ({{ pending_texts }})
),

matches as (
    {{ find_matches('texts') }}
),

score_totals as (
    select
        text_key as text_hash,
        scorer_key,
        sum(value) as score,
        count_if(value > 0) as positive_words,
        count_if(value < 0) as negative_words
    from ({{ score_matches('matches', ref('starwords', 'int_scorers')) }})
    group by all
)

select
    text_hash,
    scorers.scorer,
    {{ round_score('coalesce(score_totals.score, 0)') }} as score,
    cast(coalesce(score_totals.positive_words, 0) as integer) as positive_words,
    cast(coalesce(score_totals.negative_words, 0) as integer) as negative_words
from (select text_hash from ({{ pending_texts }}))
cross join {{ ref('starwords', 'int_scorers') }} as scorers
left join score_totals using (text_hash, scorer_key)
