{{ config(post_hook='{{ check_invariants() }}') }}

select
    expectations.expectation,
    results.success,
    round(results.observed, 12) as observed,
    expectations.min_value,
    expectations.max_value,
    expectations.is_invariant,
    expectations.description
from {{ ref('starwords', 'corpus_expectations') }} as expectations
left join {{ ref('starwords', 'int_expectation_results') }} as results using (expectation)
order by expectations.is_invariant desc, expectations.expectation asc
