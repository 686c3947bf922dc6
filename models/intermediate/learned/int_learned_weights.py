from starwords import import_lock


def model(dbt, session):
    with import_lock:
        from starwords.answers.training.weights import fit_weights

    reviews = dbt.ref("starwords", "int_training_reviews")
    review_terms = dbt.ref("starwords", "int_review_terms")
    vocabulary = dbt.ref("starwords", "int_vocabulary")
    ratings = dbt.ref("starwords", "pretrained_ratings")
    return fit_weights(reviews.df(), review_terms.to_arrow_table(), vocabulary.df(), ratings.df())
