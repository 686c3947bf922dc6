"""The bundled pretrained model, on a warehouse with no ratings."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score
from starwords.warehouse.paths import PRETRAINED_DIR, SAMPLE_REVIEWS
from warehouses import ROOT, generate_reviews

SENTENCES_PATH = ROOT / "tests/python/inputs/sentences.csv"


@pytest.fixture(scope="module")
def sample_reviews():
    """Real reviews, which the model wasn't fitted on."""
    return pd.read_parquet(SAMPLE_REVIEWS).head(2000)


@pytest.fixture(scope="module")
def unrated_warehouse(sample_reviews, build_models):
    models = ["review_predictions", "review_scores", "findings"]
    models += ["sentiment_score", "positive_probability", "predict_sentiment"]
    return build_models(models, sample_reviews.drop(columns="stars"))


def test_predictions_for_unrated_reviews_exceed_the_best_scorers_auc(
    unrated_warehouse, sample_reviews
):
    rows = unrated_warehouse.query("""
        from review_predictions inner join review_scores using (review_id)
        where scorer = 'rules_tuned'
    """).merge(sample_reviews)
    polar_rows = rows[rows.stars != 3]

    assert (len(rows), set(rows.model), rows.is_held_out.all()) == (2000, {"pretrained"}, True)
    assert set(rows.predicted_stars) == {1, 2, 3, 4, 5}
    scorer_auc = roc_auc_score(polar_rows.stars > 3, polar_rows.score)
    assert roc_auc_score(polar_rows.stars > 3, polar_rows.positive_probability) > scorer_auc + 0.02
    assert unrated_warehouse.get_answer("which_method").startswith("Use the pretrained model")


def test_positive_probability_equals_the_formula_over_the_bundled_weights(unrated_warehouse):
    weights = pd.read_parquet(PRETRAINED_DIR / "terms.parquet").set_index("term").weight
    ratings = pd.read_csv(ROOT / "seeds/pretrained/pretrained_ratings.csv")
    text = "Not very good"
    [(score, probability)] = unrated_warehouse.query(
        "select sentiment_score($1, 'rules_tuned'), positive_probability($1)", text
    ).to_numpy()

    weight_sum = weights[["not", "very", "good", "not very", "very good"]].sum()
    margin = (weight_sum + ratings.rules_score_weight * score) / np.sqrt(3)
    odds = np.exp(ratings.intercept + ratings.slope * margin)
    assert probability == pytest.approx(odds[ratings.label > 3].sum() / odds.sum(), rel=1e-5)


def test_accuracy_on_the_edge_case_sentences_is_at_least_80_percent(unrated_warehouse):
    query = "select sign, predict_sentiment(text) as label from read_csv(?)"
    labels = unrated_warehouse.query(query, str(SENTENCES_PATH))
    assert (labels.label == labels.sign.map({-1: "negative", 1: "positive"})).mean() >= 0.8


def test_ratings_of_one_polarity_fall_back_to_the_pretrained_model(build_models):
    positive_reviews = generate_reviews(200).query("stars > 3")
    warehouse = build_models(["review_predictions", "predict_stars"], positive_reviews)

    assert set(warehouse.query("from review_predictions").model) == {"pretrained"}
    assert warehouse.query("select predict_stars('Awful') as stars").stars.item() == 1


def test_the_pretrained_learning_curve_is_constant_and_not_above_the_learned_one(shared_warehouse):
    curves = shared_warehouse.query("from learning_curves").pivot(
        index="train_reviews", columns="model"
    )
    assert curves.accuracy.pretrained.nunique() == 1
    assert (curves.accuracy_high.learned > curves.accuracy.pretrained).all()


def test_the_model_files_are_under_5_mb_and_contain_no_four_digit_number():
    assert sum(file.stat().st_size for file in PRETRAINED_DIR.iterdir()) < 5_000_000
    assert not pd.read_parquet(PRETRAINED_DIR / "terms.parquet").term.str.contains(r"\d{4}").any()
