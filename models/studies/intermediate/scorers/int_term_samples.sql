with

-- Only frequent terms are reported, and their metrics converge well within 50,000 texts.
general_reviews as (
    {{ sample_texts('scorer_terms', 50000) }}
),

polar_reviews as (
    select
        text_hash,
        sentiment = 'negative' as is_negative
    from {{ ref('starwords', 'int_rated_texts') }}
    where sentiment <> 'neutral'
    order by {{ compute_sample_key('misleading_terms', 'text_hash') }}
    limit 30000
)

select
    text_hash as text_key,
    general_reviews.text_hash is not null as is_in_general_sample,
    polar_reviews.text_hash is not null as is_in_polar_sample,
    polar_reviews.is_negative
from general_reviews
full join polar_reviews using (text_hash)
