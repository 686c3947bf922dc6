select term
from {{ ref('starwords', 'int_scorer_terms') }}
inner join {{ ref('starwords', 'int_scorers') }} using (scorer_key)
semi join {{ ref('starwords', 'int_topic_scorer') }} using (scorer)
where cue = '' and value <> 0
