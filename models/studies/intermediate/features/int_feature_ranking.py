from starwords import import_lock


def model(dbt, session):
    with import_lock:
        from starwords.studies.feature_trees import rank_features

    reviews = dbt.ref("starwords", "int_feature_reviews")
    return rank_features(reviews.df())
