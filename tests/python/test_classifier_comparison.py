"""The classifier comparison and the learning curves, in built warehouses."""

import numpy as np
import pandas as pd
import pytest
from warehouses import generate_reviews

CLASS_COUNTS = {"polarity": 2, "stars_1_5": 2, "stars_1_3_5": 3, "stars_all": 5}


def build_models(warehouse, reviews, models, *arguments, **settings):
    path = warehouse.directory / "reviews.parquet"
    reviews.to_parquet(path)
    selection = [f"+{model}" for model in models]
    return warehouse.build("--select", *selection, *arguments, reviews=path, **settings)


def get_baseline_accuracy(results):
    return 1 / results["task"].map(CLASS_COUNTS)


def test_every_model_exceeds_the_baseline_on_the_same_balanced_reviews(shared_warehouse):
    results = shared_warehouse.query("from classifier_accuracy where family <> 'features'")
    scorer_count = len(shared_warehouse.query("from intermediate.int_scorers"))
    assert results["task"].value_counts().to_dict() == dict.fromkeys(CLASS_COUNTS, scorer_count + 7)
    assert (results["accuracy"] > get_baseline_accuracy(results)).all()

    class_sizes = shared_warehouse.query("""
        select task, model, actual, sum(review_count) as size from classifier_confusion group by all
    """)
    assert (class_sizes.groupby("task")["size"].nunique() == 1).all()


def test_accuracy_equals_the_confusion_matrix_diagonal(shared_warehouse):
    accuracies = shared_warehouse.query("""
        select accuracy,
            sum(if(actual = predicted, review_count, 0)) / sum(review_count) as diagonal
        from classifier_accuracy left join classifier_confusion using (task, model)
        group by task, model, accuracy
    """)
    np.testing.assert_allclose(accuracies["accuracy"], accuracies["diagonal"])


def test_no_test_review_is_trained_on(shared_warehouse):
    partitions = shared_warehouse.query("""
        select distinct tasks.is_held_out as in_task, predictions.is_held_out as in_predictions
        from intermediate.int_task_reviews as tasks
        inner join intermediate.int_reviews using (text_hash)
        inner join review_predictions as predictions using (review_id)
        order by all
    """)
    assert partitions.to_numpy().tolist() == [[False, False], [True, True]]


def test_curves_range_from_ten_reviews_to_the_full_training_set(shared_warehouse):
    curve = shared_warehouse.query(
        "from learning_curves where model = 'learned' order by train_reviews"
    )
    full_size_result = shared_warehouse.query(
        "from classifier_accuracy where model = 'learned' and task = 'polarity'"
    )
    by_length = shared_warehouse.query(
        "from accuracy_by_length where model = 'learned' order by min_words"
    )
    assert curve["train_reviews"].tolist()[:4] == [10, 20, 50, 100]
    assert (
        curve["accuracy_high"].iloc[0]
        < curve["accuracy"].iloc[-1]
        == full_size_result["accuracy"].item()
    )
    assert by_length["accuracy"].iloc[0] < by_length["accuracy"].iloc[-1]
    assert np.average(by_length["accuracy"], weights=by_length["review_count"]) == pytest.approx(
        full_size_result["accuracy"].item()
    )


def test_a_rebuild_from_shuffled_rows_gives_the_same_results(shared_warehouse, warehouse):
    tables = ["classifier_confusion", "learning_curves", "term_weights", "review_predictions"]
    shuffled_reviews = generate_reviews().sample(frac=1, random_state=0)
    build_models(warehouse, shuffled_reviews, tables, "--threads", "1", cores=2)
    for table in tables:
        query = f"from {table} order by all"
        pd.testing.assert_frame_equal(
            warehouse.query(query), shared_warehouse.query(query), check_exact=True, obj=table
        )


def test_random_ratings_of_duplicate_texts_give_baseline_accuracy(warehouse):
    rng = np.random.default_rng(1)
    texts = generate_reviews(1000)["text"]
    # A unique word makes each text easy to memorise.
    texts += [f" unique{number} unique{number}" for number in texts.index]
    reviews = pd.DataFrame({"text": texts, "stars": rng.integers(1, 6, len(texts))})
    reviews = pd.concat([reviews] * 4).reset_index(drop=True).reset_index(names="id")
    build_models(warehouse, reviews, ["classifier_accuracy", "review_predictions"])

    results = warehouse.query("from classifier_accuracy")
    baseline = get_baseline_accuracy(results)
    standard_errors = np.sqrt(baseline * (1 - baseline) / results["test_reviews"])
    assert results["task"].nunique() == 4
    assert ((results["accuracy"] - baseline).abs() < 3.5 * standard_errors).all()

    leaked_terms = warehouse.query("""
        select term from intermediate.int_vocabulary
        where term like 'unique%' and term in (
            select string_split(text, ' ')[-1]
            from staging.stg_reviews inner join review_predictions using (review_id)
            where is_held_out
        )
    """)
    assert leaked_terms.empty


def test_labels_without_stars_run_only_polarity_within_the_size_limits(warehouse):
    reviews = generate_reviews(600).dropna().query("stars != 3")
    labels = np.where(reviews["stars"] > 3, "positive", "negative")
    labelled = reviews[["text"]].assign(label=labels)
    models = ["classifier_accuracy", "review_predictions", "predict_stars"]
    build_models(
        warehouse, labelled, models, max_reviews_per_class=100, max_slow_reviews_per_class=50
    )

    sizes = warehouse.query("""
        select distinct task, family = 'doc2vec', train_reviews, test_reviews
        from classifier_accuracy where family <> 'features' order by all
    """)
    assert sizes.to_numpy().tolist() == [["polarity", False, 160, 40], ["polarity", True, 80, 40]]
    predicted = warehouse.query("""
        select count(*), count(predicted_stars), count(predict_stars('great'))
        from review_predictions
    """)
    assert predicted.iloc[0].tolist() == [len(labelled), 0, 0]
