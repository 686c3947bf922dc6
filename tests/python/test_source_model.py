"""Builds with the setting `model`, and the findings whats_new and training_again."""

import shutil

import duckdb
import pytest
from sklearn.metrics import roc_auc_score
from updates import generate_new_reviews, generate_update, save_reviews
from warehouses import CLEAN_CSV, Warehouse, assert_same_results, generate_reviews

CARRIED_OVER_TABLES = [
    "classifier_accuracy",
    "classifier_confusion",
    "classifier_pairs",
    "learning_curves",
]
CARRIED_OVER_TABLES += ["accuracy_by_length", "rating_terms", "model_summary"]
PREDICTIONS = "from review_predictions inner join reviews using (review_id) order by review_id"
ANSWER_FINDINGS = [
    "--select",
    "+findings",
    "--exclude",
    "path:models/studies",
    "resource_type:test",
]
SELECTION = ["--select", "+review_predictions", "reviews", "--indirect-selection", "empty"]


@pytest.fixture(scope="module")
def updated(shared_warehouse, tmp_path_factory):
    """The shared warehouse after an update, with itself as the source model through a symlink."""
    warehouse = Warehouse(tmp_path_factory.mktemp("updated"), copy_of=shared_warehouse)
    (warehouse.directory / "link.duckdb").symlink_to(warehouse.path)
    reviews = save_reviews(generate_update(), warehouse.directory)
    return warehouse.build(reviews=reviews, model=warehouse.directory / "link.duckdb")


def test_an_update_equals_a_fresh_build_with_the_same_model(updated, shared_warehouse, warehouse):
    reviews = save_reviews(generate_update(), warehouse.directory)
    assert warehouse.run_starwords("build", reviews, "--model", shared_warehouse.path) == 0, (
        warehouse.log
    )

    tables = updated.list_public_tables()
    assert_same_results(updated, warehouse, tables)
    assert warehouse.get_answer("whats_new") == "There is no earlier build to compare with."


def test_old_predictions_are_unchanged_and_new_ones_come_from_the_source_model(
    updated, shared_warehouse
):
    before, after = shared_warehouse.query(PREDICTIONS), updated.query(PREDICTIONS)
    columns = ["text", "positive_probability", "expected_stars", "predicted_stars", "is_held_out"]
    new_rows = after[~after.text.isin(before.text)]
    probabilities = shared_warehouse.query(
        "select positive_probability(text) as probability from unnest($1) as texts (text)",
        list(new_rows.text),
    )

    assert len(before[columns].merge(after[columns])) == 2940
    assert updated.get_reuse_counts()["scores"] == updated.get_reuse_counts()["predictions"] == 2940
    assert sorted(new_rows.positive_probability) == pytest.approx(sorted(probabilities.probability))


def test_training_is_skipped_and_copied_tables_set_is_carried_over(updated, shared_warehouse):
    assert updated.query("from intermediate.int_trial_fits").empty
    assert updated.query("from intermediate.int_learned_weights").empty
    for table in CARRIED_OVER_TABLES:
        before, after = (
            source.query(f"from {table} order by all") for source in [shared_warehouse, updated]
        )
        assert not before.is_carried_over.any()
        assert len(after) > 0
        assert after.equals(before.assign(is_carried_over=True)), table
    label = "Carried over with the model, from its build of reviews.parquet (3,000 reviews)."
    assert (
        updated.get_answer("best_classifier")
        == f"{label} {shared_warehouse.get_answer('best_classifier')}"
    )


def test_accuracy_is_measured_on_rated_reviews_outside_the_training_set(updated, shared_warehouse):
    training_texts = shared_warehouse.query(PREDICTIONS).query("not is_held_out").text
    test_rows = (
        updated.query(PREDICTIONS).dropna(subset="stars").query("text not in @training_texts")
    )
    polar = test_rows[test_rows.stars != 3]
    measures = updated.query("from prediction_accuracy").set_index("measure")

    assert measures.review_count["accuracy"] == len(test_rows) < len(training_texts)
    assert measures.value["auc"] == pytest.approx(
        roc_auc_score(polar.stars > 3, polar.positive_probability)
    )


def test_findings_report_change_counts_and_do_not_recommend_retraining(updated, shared_warehouse):
    assert updated.get_answer("whats_new") == (
        "Reviews: 200 added, 30 edited, 40 gone and 2,930 unchanged."
    )
    assert updated.get_answer("training_again").startswith("Not yet.")
    assert shared_warehouse.get_answer("training_again").startswith(
        "No. The model was trained in this build."
    )


def test_retraining_is_recommended_when_the_training_set_has_doubled(shared_warehouse, tmp_path):
    reviews = generate_new_reviews(1500, seed=3)
    reviews.iloc[:500] = generate_reviews().iloc[:500]
    warehouse = Warehouse(tmp_path)
    warehouse.build(
        "--select",
        "+training_metrics",
        reviews=save_reviews(reviews, tmp_path),
        model=shared_warehouse.path,
    )

    metrics = warehouse.query("select training.* from intermediate.training_metrics").iloc[0]
    assert metrics.has_train_set_doubled
    assert metrics.trained_count == pytest.approx(500 * 0.95 * 0.8, abs=25)
    assert not metrics[["has_auc_dropped", "have_rules_changed", "has_language_changed"]].any()
    assert not metrics.has_new_ratings


def test_a_label_model_has_no_star_accuracy_and_retraining_is_recommended(
    shared_warehouse, tmp_path
):
    warehouse = Warehouse(tmp_path, copy_of=shared_warehouse)
    warehouse.execute("update intermediate.int_rating_weights set stars = null")
    reviews = save_reviews(generate_new_reviews(300, seed=3), tmp_path)

    warehouse.build(*ANSWER_FINDINGS, reviews=reviews, model=warehouse.path)

    measures = set(warehouse.query("from prediction_accuracy").measure)
    assert {"accuracy", "star_accuracy", "star_error"} & measures == {"accuracy"}
    assert warehouse.get_answer("training_again").startswith(
        "Yes. These reviews have stars or a class"
    )


@pytest.mark.parametrize(
    ("new_ranks", "keeps_model_topics"),
    [([37, 38, 39, 40], True), ([20], False), (range(36, 41), False)],
)
def test_source_topics_are_replaced_after_one_top_ranked_or_five_other_new_topics(
    shared_warehouse, tmp_path, new_ranks, keeps_model_topics
):
    warehouse = Warehouse(tmp_path, copy_of=shared_warehouse)
    warehouse.execute(f"""
        use intermediate;
        truncate int_model_topics;
        truncate int_ranked_topics;
        insert into int_model_topics select 'old' || range from range(1, 41);
        insert into int_ranked_topics
        select if(range in {list(new_ranks)}, 'new', 'old') || range, range from range(1, 41)
    """)

    warehouse.build("--select", "int_discovered_topics")

    terms = warehouse.query("from intermediate.int_discovered_topics").term
    assert len(terms) == 40
    assert terms.str.startswith("new").sum() == (0 if keeps_model_topics else len(new_ranks))


def test_an_unrated_corpus_uses_and_reports_the_source_model(shared_warehouse, tmp_path):
    reviews = save_reviews(generate_new_reviews(50, seed=2).drop(columns="stars"), tmp_path)
    warehouse = Warehouse(tmp_path).build(
        "--select", "+findings", reviews=reviews, model=shared_warehouse.path
    )

    assert set(warehouse.query("from intermediate.int_predictions").model) == {"learned"}
    assert "model that was trained on reviews.parquet" in warehouse.get_answer(
        "prediction_accuracy"
    )
    assert warehouse.get_answer("which_method").startswith("Use the learned model")
    assert warehouse.get_answer("counted_features").endswith(
        shared_warehouse.get_answer("counted_features")
    )
    assert warehouse.get_answer("training_again").startswith(
        "Not yet. With 0 negative and 0 positive"
    )


def test_reversed_ratings_and_the_drop_in_accuracy_are_reported(shared_warehouse, tmp_path):
    reviews = save_reviews(
        generate_new_reviews(300, seed=2).assign(stars=lambda rows: 6 - rows.stars), tmp_path
    )
    warehouse = Warehouse(tmp_path).build(
        "--select", "+findings", reviews=reviews, model=shared_warehouse.path
    )

    assert warehouse.get_answer("best_scorer").startswith(
        "None, because the ratings seem to run back"
    )
    assert warehouse.get_answer("which_method").startswith("First check the ratings")
    assert warehouse.get_answer("training_again").startswith(
        "Probably. The model does clearly worse"
    )


def test_the_source_models_custom_words_are_used(shared_warehouse, tmp_path):
    (tmp_path / "words.csv").write_text("kettle,-3\nthe door,2\ngood,0")
    reviews = save_reviews(generate_reviews(100), tmp_path)
    first = Warehouse(tmp_path / "first", copy_of=shared_warehouse)
    first.build(*SELECTION, reviews=reviews, model=first.path, custom_words=tmp_path / "words.csv")

    second = Warehouse(tmp_path / "second").build(*SELECTION, reviews=reviews, model=first.path)

    assert second.query(PREDICTIONS).equals(first.query(PREDICTIONS))
    without_custom_words = shared_warehouse.query(PREDICTIONS).positive_probability
    assert not second.query(PREDICTIONS).positive_probability.isin(without_custom_words).all()


def test_an_update_that_is_incomplete_keeps_its_model_and_the_previous_snapshot(
    shared_warehouse, tmp_path
):
    warehouse = Warehouse(tmp_path, copy_of=shared_warehouse)
    settings = {"reviews": save_reviews(generate_update(), tmp_path), "model": warehouse.path}
    warehouse.build("--select", "+stg_reviews", "int_rating_weights", **settings)

    warehouse.build("--select", "+update_metrics", **settings)
    assert (
        warehouse.query("select updates.* from intermediate.update_metrics").added_count.item()
        == 200
    )

    warehouse.build("--select", "+int_rating_weights")
    assert "has tables of two models" in get_model_error(warehouse, warehouse.path)


def get_model_error(warehouse, model, in_subprocess=False):
    before = warehouse.query("from reviews order by all")
    arguments, settings = ["-s", "+stg_reviews"], {"reviews": CLEAN_CSV, "model": model}
    if in_subprocess:
        assert warehouse.run_dbt("build", *arguments, **settings) == 1
    else:
        warehouse.build_expecting_error(*arguments, **settings)
    assert "Traceback" not in warehouse.log
    assert warehouse.query("from reviews order by all").equals(before)
    return warehouse.log


def test_an_invalid_source_model_is_rejected_without_side_effects(shared_warehouse, format_1):
    warehouse = Warehouse(format_1.directory / "target", copy_of=shared_warehouse)
    directory = format_1.directory
    shutil.copy(shared_warehouse.path, directory / "locked.duckdb")

    assert "There is no warehouse at" in get_model_error(warehouse, directory / "missing.duckdb")
    assert "can't be opened as a warehouse" in get_model_error(warehouse, CLEAN_CSV)
    assert "is from release 0.1.0" in get_model_error(warehouse, format_1.path)
    with duckdb.connect(directory / "locked.duckdb"):
        log = get_model_error(warehouse, directory / "locked.duckdb", in_subprocess=True)
        assert "is open in another program" in log
    assert warehouse.query("from build_status").is_complete.item()
