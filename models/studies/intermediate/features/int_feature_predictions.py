from starwords import import_lock


def model(dbt, session):
    with import_lock:
        from starwords.studies.feature_trees import compare_feature_models

    trials = dbt.ref("starwords", "int_trials")
    task_reviews = dbt.ref("starwords", "int_task_reviews")
    reviews = dbt.ref("starwords", "int_feature_reviews")
    ranking = dbt.ref("starwords", "int_feature_ranking")
    return compare_feature_models(
        trials.filter("purpose = 'feature_comparison'").df(),
        task_reviews.df(),
        reviews.df(),
        ranking.df(),
    )
