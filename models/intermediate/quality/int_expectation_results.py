from starwords import import_lock


def model(dbt, session):
    with import_lock:
        from starwords.answers.quality import check_expectations

    measures = dbt.ref("starwords", "int_corpus_measures")
    expectations = dbt.ref("starwords", "corpus_expectations")
    return check_expectations(measures.df(), expectations.df())
