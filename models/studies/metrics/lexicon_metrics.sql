with

scorers as (
    select * from {{ ref('starwords', 'scorer_fit') }}
    left join {{ ref('starwords', 'scorer_comparison') }} using (scorer)
    where fits_language
),

-- auc_gain is measured against rules_tuned, so one of the two compared scorers must be rules_tuned.
runner_up as (
    select
        scorer as name,
        auc,
        scorer = 'rules_tuned' or auc_gain_high < 0 as is_significantly_worse
    from scorers
    where
        not is_recommended
        and 'rules_tuned' in (select applicable.scorer from scorers as applicable)
    order by scorer <> 'rules_tuned' asc, auc desc, scorer asc
    limit 1
),

top_terms as (
    select * from {{ ref('starwords', 'misleading_terms') }}
    order by review_count desc, term asc
    limit 3
),

-- With fewer texts than the minimum sample size, the estimate is mostly noise.
variants as (
    select
        scorer,
        scorer = ({{ select_default_scorer('bing') }}) as is_default,
        margin,
        reviews_needed,
        words_needed
    from {{ ref('starwords', 'enough_text') }}
    semi join scorers using (scorer)
    cross join {{ ref('starwords', 'int_corpus_measures') }}
    where text_count >= {{ get_min_sample_size() }} and words_needed is not null
)

select
    (
        select scorers from scorers
        where is_recommended
    ) as scorer_comparison,
    (select runner_up from runner_up) as runner_up_scorer,
    -- Ties are in the order of the quoted terms, where a phrase precedes its first word.
    (select list(top_terms order by review_count desc, term || '"' asc) from top_terms)
        as misleading_terms,
    array(
        select variants from variants
        order by scorer
    ) as precision_variants
