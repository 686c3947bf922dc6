from starwords import import_lock


def model(dbt, session):
    with import_lock:
        from starwords.answers.star_effects import estimate_star_effects

    reviews = dbt.ref("starwords", "int_counted_reviews")
    text_topics = dbt.ref("starwords", "int_text_topics")
    rated = reviews.filter("is_first_copy and is_sampled and stars is not null")
    complaints = text_topics.filter("sentiment = 'negative'")
    return estimate_star_effects(
        rated.select("text_hash as text_key, stars, word_count").df(),
        complaints.select("text_hash as text_key, topic_key").df(),
    )
