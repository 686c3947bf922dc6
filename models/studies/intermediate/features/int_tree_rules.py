from starwords import import_lock


def model(dbt, session):
    with import_lock:
        from starwords.studies.feature_trees import list_rules

    reviews = dbt.ref("starwords", "int_feature_reviews")
    ranking = dbt.ref("starwords", "int_feature_ranking")
    return list_rules(reviews.df(), ranking.df())
