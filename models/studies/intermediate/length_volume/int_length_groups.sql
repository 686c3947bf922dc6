with

length_groups as (
    select
        length_quantile,
        min(word_count) as min_words,
        max(word_count) as max_words,
        count(*) filter (where is_positive) as positives,
        count(*) filter (where not is_positive) as negatives
    from {{ ref('starwords', 'int_balanced_reviews') }}
    group by length_quantile
),

designs as (
    select unnest(['global', 'micro']) as design
)

select
    design,
    length_quantile,
    min_words,
    max_words,
    min(if(design = 'global', positives + negatives, least(positives, negatives)))
        over (partition by design) as max_draw_size,
    -- For a balanced sample, the effective pool size is twice the harmonic mean of the class sizes.
    if(
        design = 'global',
        positives + negatives,
        4 * positives * negatives / (positives + negatives)
    ) as pool_size
from length_groups
cross join designs
-- The smallest volume needs four reviews to split 75/25.
qualify max_draw_size >= 4 * {{ var('volume_steps') }}
