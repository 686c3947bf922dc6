import pandas as pd


def test_twelve_reviews_give_empty_studies_with_an_explanation(warehouse):
    texts = [f"A {word} film." for word in ["comical", "thought-provoking"]]
    texts += [f"Good, take {number}." for number in range(10)]
    path = warehouse.directory / "reviews.parquet"
    pd.DataFrame(
        {"review_id": list("abcdefghijkl"), "item_id": "film", "stars": [5, 1] * 6, "text": texts}
    ).to_parquet(path)

    warehouse.build(reviews=path, film_terms=True)

    for table in [
        "length_volume_accuracy",
        "length_volume_effects",
        "feature_ranking",
        "tree_rules",
    ]:
        assert warehouse.query(f"from {table}").empty
    answers = dict(warehouse.query("select finding_id, answer from findings").to_numpy())
    for finding_id, reason in {
        "sentiment_predicts_rating": "has 6 negative and 6 positive",
        "length_effect": "has 6 negative and 6 positive",
        "volume_effect": "has 6 negative and 6 positive",
        "counted_features": "too few positive or negative reviews",
        "items": "too few to rank",
        "segments": "with segment_columns set",
        "enough_text": "too little to go on in 12 reviews",
        "best_scorer": "too few ratings to say",
        "which_method": "too few to check it here",
    }.items():
        assert reason in answers[finding_id]

    # Bing lists "comical" as negative, so a positive value shows that film_terms was applied.
    features = warehouse.query("from review_features where review_id in ('a', 'b')")
    assert features.word_difference.to_list() == [1, 1]
