"""The predictions, statistical tests and accuracies behind the advice, against reference values."""

import re
from statistics import NormalDist

import duckdb
import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import precision_score, recall_score, roc_auc_score
from starwords.commands.cli import main
from statsmodels.stats.contingency_tables import mcnemar
from warehouses import Warehouse, generate_reviews, translate_reviews

CLASSES = ["negative", "neutral", "positive"]
SCORER_PATTERN = r"\b(afinn|afinn165|bing|vader_lexicon|rules|rules_tuned)\b"
HELD_OUT_QUERY = """
    from review_predictions
    inner join reviews using (review_id)
    inner join review_scores using (review_id)
    inner join scorer_fit using (scorer)
    where is_held_out and sentiment is not null and is_recommended
"""


def build_models(directory, reviews, *models):
    """Build `models` and their ancestors from the DataFrame `reviews`."""
    reviews.to_parquet(reviews_path := directory / "reviews.parquet")
    selection = [f"+{model}" for model in models]
    return Warehouse(directory).build("--select", *selection, reviews=reviews_path)


def get_answers(warehouse):
    return dict(warehouse.query("select finding_id, answer from findings").to_numpy())


@pytest.fixture(scope="module")
def imbalanced(tmp_path_factory):
    """A corpus that is 2% negative. Some texts have no known word, a name or a phone number."""
    reviews = generate_reviews(14000, seed=1).dropna()
    is_kept = np.random.default_rng(0).random(len(reviews)) < np.where(reviews.stars > 3, 1, 0.025)
    reviews = reviews[is_kept].reset_index(drop=True)
    reviews.loc[:49, "text"] = [f"zx{number}q" for number in range(50)]
    reviews.loc[50:53, "text"] += " Ask for Marjolein."
    reviews.loc[60:99, "text"] += " Ring 5550109999 or 555 0199."
    reviews.loc[100::2, "text"] += " My Fire tablet."
    models = ["review_predictions", "reviews", "review_scores", "prediction_accuracy"]
    models += ["predict_stars", "term_weights", "rating_terms", "lexicon_metrics"]
    return build_models(tmp_path_factory.mktemp("imbalanced"), reviews, *models)


@pytest.fixture(scope="module")
def non_english(tmp_path_factory):
    reviews = translate_reviews(generate_reviews(1500))
    reviews["text"] += " 1,299 i 2021. Tlf. +1 (555) 010-9999, 06.12.34.56.78, jo@example.com"
    directory = tmp_path_factory.mktemp("non_english")
    return build_models(directory, reviews, "findings", "review_disagreements")


def test_a_rare_negative_class_is_recalled_and_probabilities_stay_calibrated(imbalanced):
    rows = imbalanced.query(HELD_OUT_QUERY)
    negative_label_share = (rows.predicted_sentiment == "negative").groupby(rows.sentiment).mean()

    assert (rows.sentiment == "negative").mean() < 0.04
    assert negative_label_share["negative"] > 0.7
    assert negative_label_share["positive"] < 0.08
    assert rows.positive_probability.mean() == pytest.approx((rows.stars > 3).mean(), abs=0.015)
    assert imbalanced.query("select predict_stars('Awful, rude and dirty') as n").n.item() <= 2


def test_stars_and_label_agree_and_a_positive_label_has_probability_above_half(imbalanced):
    rows = imbalanced.query("from review_predictions")
    predicted_rows = rows.dropna(subset="predicted_sentiment")

    assert rows.predicted_stars.isna().equals(rows.predicted_sentiment.isna())
    assert len(rows) - len(predicted_rows) == 50
    signs = np.sign(predicted_rows.predicted_stars.astype(int) - 3)
    assert [CLASSES[sign + 1] for sign in signs] == list(predicted_rows.predicted_sentiment)
    assert predicted_rows.positive_probability[signs == 1].min() > 0.5
    assert not (predicted_rows.positive_probability[signs == 0] > 0.5).any()


def test_long_numbers_and_rare_words_are_excluded_from_the_public_terms(imbalanced):
    terms = imbalanced.query(
        "select term from term_weights union select term from rating_terms"
    ).term
    assert "or 555" in set(terms)
    assert not terms.str.contains("marjolein|5550109999|0199").any()


def test_excerpts_redact_phone_numbers_and_email_addresses(non_english):
    excerpts = non_english.query("from review_disagreements where length(text) < 300").excerpt
    assert len(excerpts) > 0
    assert excerpts.str.endswith("1,299 i 2021. Tlf. +[removed], [removed], [removed]").all()


def test_the_command_predicts_nothing_for_an_unknown_word(shared_warehouse, monkeypatch, capsys):
    monkeypatch.setenv("STARWORDS_WAREHOUSE", str(shared_warehouse.path))
    assert main(["score", "zxqv"]) == 0
    output = capsys.readouterr().out
    assert "no word of the text is in the model's vocabulary" in output
    assert "stars" not in output


def compute_measures(rows):
    labels = rows.predicted_sentiment.fillna("none")
    polar = rows[rows.sentiment != "neutral"]
    probability_errors = rows.positive_probability - (rows.sentiment == "positive")
    probability_bins = np.minimum(rows.positive_probability // 0.1, 9)
    is_contradicted = np.where(
        polar.sentiment == "negative",
        labels[polar.index] == "positive",
        (labels[polar.index] == "negative") & (polar.positive_probability < 0.5),
    )
    measures = {
        "auc": roc_auc_score(polar.stars > 3, polar.positive_probability),
        "scorer_auc": roc_auc_score(polar.stars > 3, polar.score),
        "accuracy": (labels == rows.sentiment).mean(),
        "star_accuracy": (rows.predicted_stars.fillna(0) == rows.stars).mean(),
        "star_error": (rows.predicted_stars - rows.stars).abs().mean(),
        "expected_star_error": (rows.expected_stars - rows.stars).abs().mean(),
        "false_alarm_share": (labels[rows.sentiment == "positive"] == "negative").mean(),
        "contradicted_share": is_contradicted.mean(),
        "no_evidence_share": (labels == "none").mean(),
        "positive_share_error": probability_errors.mean(),
        "calibration_error": probability_errors.groupby(probability_bins).sum().abs().sum()
        / len(rows),
    }
    for name, score in {"recall": recall_score, "precision": precision_score}.items():
        values = score(rows.sentiment, labels, labels=CLASSES, average=None, zero_division=np.nan)
        measures |= {f"{label}_{name}": value for label, value in zip(CLASSES, values, strict=True)}
    return pd.Series(measures | {"auc_gain": measures["auc"] - measures["scorer_auc"]}).dropna()


@pytest.mark.parametrize("corpus", ["shared_warehouse", "imbalanced"])
def test_stored_measures_equal_those_computed_from_the_predictions(request, corpus):
    warehouse = request.getfixturevalue(corpus)
    stored = warehouse.query("from prediction_accuracy").set_index("measure")

    expected = compute_measures(warehouse.query(HELD_OUT_QUERY))

    assert stored.value.to_dict() == pytest.approx(expected.to_dict(), abs=1e-7)
    assert stored.dropna().eval("value_low <= value <= value_high").all()


def test_every_quoted_accuracy_comes_from_the_public_tables(shared_warehouse):
    measures = compute_measures(shared_warehouse.query(HELD_OUT_QUERY))
    [scorer] = shared_warehouse.query("from scorer_fit where is_recommended").scorer
    balanced = shared_warehouse.query("""
        select task, model, sum(review_count * (actual = predicted)::int) / sum(review_count) share
        from classifier_confusion group by all
    """).set_index(["task", "model"])["share"]
    polarity = balanced["polarity"]
    models = shared_warehouse.query("from classifier_accuracy order by accuracy desc, model")
    best_models = models.groupby("task").first().loc[["polarity", "stars_all"]]
    scores = shared_warehouse.query("""
        from reviews inner join review_scores using (review_id)
        where sentiment <> 'neutral' qualify row_number() over (partition by text, scorer) = 1
    """)
    aucs = scores.groupby("scorer").apply(lambda rows: roc_auc_score(rows.stars > 3, rows.score))
    recommended = scores[scores.scorer == scorer]
    cells = shared_warehouse.query("""
        select accuracy from length_volume_accuracy
        where (design, scorer, volume_step) = ('micro', 'afinn', 5)
    """).accuracy

    expected = {
        "which_method": measures[["auc", "scorer_auc"]],
        "prediction_accuracy": measures[
            ["negative_recall", "false_alarm_share", "negative_precision"]
        ],
        "disagreements": measures[["contradicted_share"]],
        "best_classifier": [balanced[task, model] for task, model in best_models.model.items()],
        "lexicon_plateau": [polarity[scorer]],
        "training_beats_lexicon": polarity[["learned", scorer]],
        "counted_features": [
            *polarity[["count_rule", "decision_tree", "random_forest"]],
            models.query("model == 'random_forest'").train_accuracy.item(),
            polarity["decision_tree_selected"],
        ],
        "best_scorer": [
            aucs[scorer],
            aucs.drop(scorer).max() if scorer == "rules_tuned" else aucs["rules_tuned"],
            (recommended.score[recommended.stars < 3] < 0).mean(),
            (recommended.score[recommended.stars > 3] > 0).mean(),
        ],
        "sentiment_predicts_rating": [cells.mean()],
        "length_effect": [cells.max(), cells.min()],
    }
    answers = get_answers(shared_warehouse)
    for finding_id, shares in expected.items():
        without_intervals = re.sub(r"\(95% interval .*?\)", "", answers[finding_id])
        quoted = re.findall(r"\d+\.\d%", without_intervals)
        assert quoted == [f"{share:.1%}" for share in shares], finding_id


def test_pairs_are_mcnemars_exact_test_of_the_models_accuracies(shared_warehouse):
    pairs = shared_warehouse.query("""
        select pairs.*, models.accuracy - rivals.accuracy as gain
        from classifier_pairs as pairs
        inner join classifier_accuracy as models using (task, model, train_reviews)
        inner join classifier_accuracy as rivals
            on (pairs.task, rival) = (rivals.task, rivals.model)
    """)
    model_counts = shared_warehouse.query("from classifier_accuracy").task.value_counts()

    assert len(pairs) == (model_counts * (model_counts - 1)).sum()
    correct_difference = pairs.only_model_right - pairs.only_rival_right
    np.testing.assert_allclose(correct_difference / pairs.test_reviews, pairs.gain, atol=1e-12)
    tables = (
        [[0, pair.only_model_right], [pair.only_rival_right, 0]] for pair in pairs.itertuples()
    )
    np.testing.assert_allclose(pairs.p_value, [mcnemar(table).pvalue for table in tables])


def simulate_paired_scores(accuracies, seed):
    """Return labels and two correlated sets of scores for 400 test sets of 700 reviews."""
    random = np.random.default_rng(seed)
    is_positive = np.tile([False, True], (400, 350))
    shared_noise = random.normal(size=is_positive.shape)
    return is_positive, [
        np.where(is_positive, 1, -1) * NormalDist().inv_cdf(accuracy)
        + np.sqrt(0.7) * shared_noise
        + np.sqrt(0.3) * random.normal(size=shared_noise.shape)
        for accuracy in accuracies
    ]


@pytest.fixture(scope="module")
def paired_test_queries(tmp_path_factory):
    """Compile the two paired tests as queries on the tables `counts` and `paired_scores`."""
    warehouse = Warehouse(tmp_path_factory.mktemp("compiled"))
    queries = """
        select {{ compute_mcnemar_p_value('wins', 'losses') }} < 0.05 and wins > losses from counts;
        select auc_gain_low > 0 from ({{ compare_aucs('paired_scores', "'rival'") }})
        where method = 'model'
    """
    [compiled] = warehouse.invoke("compile", "--inline", queries).result
    return compiled.node.compiled_code.split(";")


@pytest.mark.parametrize(("gain", "min_rate", "max_rate"), [(0, 0, 0.05), (0.04, 0.75, 1)])
def test_paired_tests_have_power_at_four_points_and_few_false_positives(
    paired_test_queries, gain, min_rate, max_rate
):
    is_positive, (model, rival) = simulate_paired_scores([0.87 + gain, 0.87], seed=0)
    is_correct, is_rival_correct = (model > 0) == is_positive, (rival > 0) == is_positive
    counts = pd.DataFrame(
        {
            "wins": (is_correct > is_rival_correct).sum(1),
            "losses": (is_correct < is_rival_correct).sum(1),
        }
    )
    by_label_sql, by_rank_sql = paired_test_queries
    connection = duckdb.connect().register("counts", counts)

    def is_auc_gain_significant(index):
        scores = pd.DataFrame({"model": model[index], "rival": rival[index]})
        scores = scores.assign(
            review_key=scores.index, is_positive=is_positive[index], text_share=1
        )
        keys = ["review_key", "is_positive", "text_share"]
        connection.register(
            "paired_scores", scores.melt(keys, var_name="method", value_name="score")
        )
        return connection.sql(by_rank_sql).fetchall()

    by_label = connection.sql(by_label_sql).fetchall()
    by_rank = [is_auc_gain_significant(index) for index in range(100)]

    print(f"Share significant: {np.mean(by_label)} by label, {np.mean(by_rank)} by rank")
    assert min_rate <= np.mean(by_label) <= max_rate
    assert min_rate <= np.mean(by_rank) <= max_rate


def test_only_the_model_is_recommended_for_a_non_english_corpus(non_english):
    answers = get_answers(non_english)

    assert answers["which_method"].startswith("Use the learned model")
    assert [name for name, answer in answers.items() if re.search(SCORER_PATTERN, answer)] == []


def test_french_is_not_detected_as_english(warehouse, tmp_path):
    texts = ["Super pain, service excellent", "Très déçue, le produit est arrivé cassé"]
    texts += ["Le personnel est top et la chambre était propre", "Je ne reviendrai jamais ici"]
    pd.DataFrame({"text": texts}).to_csv(path := tmp_path / "avis.csv", index=False)
    warehouse.build("--select", "+scorer_fit", reviews=path)

    scorers = warehouse.query("from scorer_fit").set_index("scorer")
    assert scorers.word_share["bing"] > 0.1
    assert not scorers.fits_language.any()


def test_no_method_is_predictive_of_shuffled_ratings(tmp_path):
    reviews = generate_reviews(1500)
    reviews["stars"] = reviews.stars.sample(frac=1, random_state=0).array
    warehouse = build_models(tmp_path, reviews, "accuracy_metrics", "classifier_metrics")

    [metrics] = warehouse.query(
        "from intermediate.accuracy_metrics, intermediate.classifier_metrics"
    ).to_dict("records")

    for method in ["scorer", "model", "polarity_classifier", "stars_classifier"]:
        assert metrics[method]["is_predictive"] is False, method
    assert metrics["scorer"]["are_ratings_reversed"] is False
    assert metrics["rated_texts"]["are_too_few"] is False
    assert metrics["model"]["is_test_set_small"] is False


def test_a_negative_word_in_the_product_name_is_a_misleading_term(imbalanced, shared_warehouse):
    [term] = imbalanced.query("from misleading_terms").itertuples()
    [listed_terms] = imbalanced.query("from intermediate.lexicon_metrics").misleading_terms

    assert (term.term, term.value < 0) == ("fire", True)
    assert [(row["term"], row["value"]) for row in listed_terms] == [("fire", term.value)]
    assert shared_warehouse.query("from misleading_terms").empty
