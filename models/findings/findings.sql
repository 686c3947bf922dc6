select
    finding_id,
    topic,
    question,
    answer,
    cast(finding_order as integer) as finding_order
from {{ ref('starwords', 'rendered_findings') }}
where scorer is null
order by finding_order
