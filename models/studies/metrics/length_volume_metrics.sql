with

applicable_scorers as (
    select scorer from {{ ref('starwords', 'scorer_fit') }}
    where fits_language
),

cells as (
    select
        *,
        min(review_count) over (partition by design, scorer) as min_volume
    from {{ ref('starwords', 'length_volume_accuracy') }}
    inner join applicable_scorers using (scorer)
),

largest_cells as (
    select
        scorer,
        design,
        min_volume,
        max(review_count) as max_volume,
        count(*) as length_group_count,
        round(avg(accuracy), 10) as mean_accuracy,
        round(sum(effective_reviews)) as sample_size,
        {{ compute_wilson_low('mean_accuracy * sample_size', 'sample_size') }} as mean_accuracy_low,
        {{ compute_wilson_high('mean_accuracy * sample_size', 'sample_size') }}
            as mean_accuracy_high,
        mean_accuracy_low > 0.5 as is_predictive,
        first(cells order by accuracy desc, length_quantile asc) as best_group,
        first(cells order by accuracy, length_quantile) as worst_group
    from cells
    where volume_step = {{ var('volume_steps') }}
    group by scorer, design, min_volume
),

effects as (
    select
        *,
        p_value < 0.05 as is_significant,
        count(*) over (partition by design, term) as scorer_count,
        count(*) filter (where p_value < 0.05) over (partition by design, term) as significant_count
    from {{ ref('starwords', 'length_volume_effects') }}
    inner join applicable_scorers using (scorer)
),

variants as (
    select
        largest_cells.*,
        -- Only the micro design controls for class share. The default scorer is fixed in advance,
        -- since selecting the most significant one would inflate the false positive rate.
        design = 'micro' and scorer = ({{ select_default_scorer('afinn') }}) as is_default,
        length_effect,
        volume_effect
    from largest_cells
    inner join effects as length_effect using (scorer, design)
    inner join effects as volume_effect using (scorer, design)
    where length_effect.term = 'length' and volume_effect.term = 'volume'
)

select
    4 * {{ var('volume_steps') }} as min_texts_per_group,
    array(
        select variants from variants
        order by design, scorer
    ) as length_volume_variants
