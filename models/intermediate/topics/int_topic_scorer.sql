select scorer
from {{ ref('starwords', 'int_scorer_coverage') }}
where fits_language
order by scorer <> 'rules_tuned', word_share desc, scorer asc
limit 1
