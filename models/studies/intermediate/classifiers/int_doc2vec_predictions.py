from starwords import import_lock


def model(dbt, session):
    with import_lock:
        from starwords.studies.doc2vec import compare_doc2vec

    trials = dbt.ref("starwords", "int_trials")
    task_reviews = dbt.ref("starwords", "int_task_reviews")
    texts = dbt.ref("starwords", "int_doc2vec_words")
    return compare_doc2vec(
        trials.filter("purpose = 'slow_comparison'").df(),
        task_reviews.df(),
        texts.to_arrow_table(),
    )
