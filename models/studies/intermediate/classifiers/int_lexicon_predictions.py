from starwords import import_lock


def model(dbt, session):
    with import_lock:
        from starwords.studies.lexicon_models import compare_lexicons

    trials = dbt.ref("starwords", "int_trials")
    task_reviews = dbt.ref("starwords", "int_task_reviews")
    scores = dbt.ref("starwords", "int_review_scores")
    task_scores = scores.set_alias("scores").join(task_reviews, "review_key", how="semi")
    return compare_lexicons(
        trials.filter("purpose in ('comparison', 'curve')").df(),
        task_reviews.df(),
        task_scores.select("review_key, scorer, score").df(),
    )
