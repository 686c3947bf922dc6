from starwords import import_lock


def model(dbt, session):
    with import_lock:
        from starwords.studies.term_models import compare_term_models

    trials = dbt.ref("starwords", "int_trials")
    task_reviews = dbt.ref("starwords", "int_task_reviews")
    review_terms = dbt.ref("starwords", "int_task_terms")
    vocabulary = dbt.ref("starwords", "int_vocabulary")
    ratings = dbt.ref("starwords", "pretrained_ratings")
    return compare_term_models(
        trials.filter("purpose in ('comparison', 'curve')").df(),
        task_reviews.df(),
        review_terms.to_arrow_table(),
        vocabulary.df(),
        ratings.df(),
    )
