-- A column with only nulls has no type in the Python model's output.
select
    finding_id,
    cast(scorer as string) as scorer,
    cast(design as string) as design,
    question,
    report_answer as answer
from {{ ref('starwords', 'rendered_findings') }}
order by finding_order, design, scorer
