with

word_lists as (
    select
        string_agg(word, ' ' order by word) filter (where role = 'negator') as negators,
        string_agg(word, ' ' order by word) filter (where role = 'confirmer') as confirmers,
        string_agg(word, ' ' order by word) filter (where role = 'contrast') as contrasts,
        string_agg(word, ' ' order by word) filter (where role = 'barrier') as barriers
    from {{ ref('starwords', 'rule_words') }}
)

select
    scorers.scorer,
    scorers.negation_reach,
    scorers.negation_weight,
    scorers.confirmation_weight,
    scorers.capitals_weight,
    scorers.contrast_weight,
    scorers.negative_weight,
    word_lists.*
from {{ ref('starwords', 'int_scorers') }} as scorers
cross join word_lists
where scorers.scorer = 'rules_tuned'
