with

trials as (
    select
        trial_id,
        task,
        model,
        family,
        purpose,
        train_reviews,
        test_reviews,
        test_reviews - correct_reviews as error_count
    from {{ ref('starwords', 'int_trial_accuracy') }}
    where purpose <> 'curve' or model = 'learned'
),

errors as (
    select
        trial_id,
        task,
        model,
        review_key
    from {{ ref('starwords', 'int_trial_predictions') }}
    inner join trials using (trial_id, task, model)
    where actual <> predicted
),

shared_errors as (
    select
        errors.trial_id,
        errors.model,
        rivals.trial_id as other_trial_id,
        rivals.model as rival,
        count(*) as shared_count
    from errors
    inner join errors as rivals using (task, review_key)
    group by all
),

-- Small training sizes of the learning curve have several trials, so the test uses mean counts.
pairs as (
    select
        trials.task,
        trials.model,
        trials.train_reviews,
        rivals.model as rival,
        trials.test_reviews,
        cast(avg(rivals.error_count - coalesce(shared_count, 0)) as bigint) as only_model_right,
        cast(avg(trials.error_count - coalesce(shared_count, 0)) as bigint) as only_rival_right
    from trials
    inner join trials as rivals on trials.task = rivals.task and trials.model <> rivals.model
    left join shared_errors as shared
        on
            (trials.trial_id, trials.model) = (shared.trial_id, shared.model)
            and (rivals.trial_id, rivals.model) = (shared.other_trial_id, shared.rival)
    where rivals.purpose <> 'curve' and (trials.purpose <> 'curve' or rivals.family = 'lexicon')
    group by all
),

tested_pairs as (
    select
        task,
        model,
        train_reviews,
        rival,
        cast(test_reviews as bigint) as test_reviews,
        only_model_right,
        only_rival_right,
        {{ compute_mcnemar_p_value('only_model_right', 'only_rival_right') }} as p_value,
        p_value < 0.05 and only_model_right > only_rival_right as is_clearly_ahead,
        false as is_carried_over
    from pairs
)

{{ select_fitted_rows('tested_pairs') }}
