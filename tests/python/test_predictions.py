"""The learned model in the warehouse: its tables and its SQL functions."""

from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from scipy.sparse import csr_array, hstack
from sklearn.feature_extraction.text import CountVectorizer
from starwords.answers.training.learned import LearnedClassifier
from starwords.answers.training.pretrained import PretrainedModel
from warehouses import NEGATIVE_WORDS, POSITIVE_WORDS


def count_text_terms(text):
    words = text.lower().rstrip(".").split()
    return Counter(words + [" ".join(pair) for pair in pairwise(words)])


def test_sql_predictions_equal_predict_proba(shared_warehouse):
    """Recount the terms in Python, refit LearnedClassifier, and compare with predict_proba."""
    terms = shared_warehouse.query("from intermediate.int_vocabulary order by term_id")
    pretrained = PretrainedModel(terms, shared_warehouse.query("from seeds.pretrained_ratings"))
    vectorizer = CountVectorizer(
        analyzer=lambda text: count_text_terms(text).elements(), vocabulary=terms.term
    )

    def build_features(reviews):
        counts = hstack([vectorizer.transform(reviews.text), reviews[["score"]].to_numpy()])
        scaled_counts = csr_array(
            counts / np.sqrt(reviews.text.str.split().str.len().to_numpy())[:, None]
        )
        common_features = scaled_counts[:, terms.term_id[terms.is_common].to_numpy()]
        return hstack(
            [common_features, csr_array(scaled_counts @ pretrained.priors)], "csr", np.float32
        )

    training_reviews = shared_warehouse.query("""
        select text, score, label, class_share
        from intermediate.int_training_reviews
        inner join staging.stg_reviews using (review_key)
        inner join review_scores using (review_id)
        where scorer = 'rules_tuned'
        order by class_rank, label
    """)
    shares = dict(zip(training_reviews["label"], training_reviews["class_share"], strict=True))
    model = LearnedClassifier(prior_count=2).fit(
        build_features(training_reviews), training_reviews["label"], shares
    )

    predictions = shared_warehouse.query("""
        from review_predictions
        inner join reviews using (review_id)
        inner join review_scores using (review_id)
        where scorer = 'rules_tuned'
    """)
    probabilities = model.predict_proba(build_features(predictions))
    assert len(predictions) == len(shared_warehouse.query("select review_id from reviews"))
    np.testing.assert_allclose(
        predictions["positive_probability"], probabilities[:, 3:].sum(1), atol=1e-5
    )
    np.testing.assert_allclose(
        predictions["expected_stars"], probabilities @ model.classes_, atol=1e-4
    )


def test_the_functions_equal_the_table(shared_warehouse):
    columns = "predicted_sentiment, predicted_stars, expected_stars, positive_probability"
    calls = "predict_sentiment(text), predict_stars(text), expected_stars(text), "
    calls += "positive_probability(text)"
    table_rows, function_rows = (
        shared_warehouse.query(f"""
            select {select_list} from review_predictions inner join reviews using (review_id)
            order by review_id
        """)
        for select_list in [columns, calls]
    )
    assert table_rows["predicted_stars"].nunique() == 5
    assert table_rows.to_numpy().tolist() == function_rows.to_numpy().tolist()


@pytest.mark.parametrize(
    "name", ["text", "term", "weight_1", "words", "word", "next_word", "review_text"]
)
def test_a_callers_column_is_not_captured(shared_warehouse, name):
    result = shared_warehouse.query(f"""
        select positive_probability({name}) > 0.5 as is_positive
        from (values (1, 'great great good'), (2, 'awful rude bad')) as texts (position, {name})
        order by position
    """)
    assert result["is_positive"].tolist() == [True, False]


@pytest.mark.parametrize("text", ["", "?!", "zxqv", None])
def test_a_text_without_known_terms_gets_no_label_and_the_base_probability(shared_warehouse, text):
    ratings = shared_warehouse.query("from rating_intercepts")
    odds = np.exp(ratings["intercept"])
    with shared_warehouse.connect() as connection:
        [(*labels, probability)] = connection.execute(
            "select predict_sentiment($1), predict_stars($1), expected_stars($1), "
            "positive_probability($1)",
            [text],
        ).fetchall()
    assert labels == [None, None, None]
    base_probability = pytest.approx(odds[ratings["stars"] > 3].sum() / odds.sum())
    assert probability == (None if text is None else base_probability)


def test_probabilities_are_calibrated_on_held_out_reviews(shared_warehouse):
    held_out = shared_warehouse.query("""
        select positive_probability, stars > 3 as is_positive
        from review_predictions inner join reviews using (review_id)
        where is_held_out and stars is not null
    """)
    bin_means = held_out.astype(float).groupby(held_out["positive_probability"] > 0.5).mean()
    np.testing.assert_allclose(
        bin_means["positive_probability"], bin_means["is_positive"], atol=0.07
    )


def test_term_weights_have_the_sign_of_the_words_polarity(shared_warehouse):
    weights = shared_warehouse.query("select term, weight from term_weights").set_index("term")[
        "weight"
    ]
    assert weights[POSITIVE_WORDS].min() > 0 > weights[NEGATIVE_WORDS].max()


def test_rating_terms_lists_the_polar_words_with_exact_counts(shared_warehouse):
    top_terms = shared_warehouse.query("""
        from rating_terms where ranking = 'distinctive' and term_kind = 'word' and term_rank <= 6
    """)
    assert set(top_terms[top_terms["stars"] == 1]["term"]) == set(NEGATIVE_WORDS)
    assert set(top_terms[top_terms["stars"] == 5]["term"]) == set(POSITIVE_WORDS)

    training_reviews = shared_warehouse.query("""
        select text from reviews inner join review_predictions using (review_id)
        where stars = 1 and not is_held_out
    """)
    counts = sum(map(count_text_terms, training_reviews["text"]), Counter())
    actual = shared_warehouse.query("from rating_terms where stars = 1")
    assert actual["use_count"].tolist() == [counts[term] for term in actual["term"]]
    assert "the" not in actual.query("ranking == 'commonest'")["term"].tolist()


def test_disagreements_are_held_out_contradictions_in_descending_order(shared_warehouse):
    actual = shared_warehouse.query("""
        select disagreements.*, is_held_out
        from review_disagreements as disagreements
        inner join review_predictions using (review_id)
        order by disagreement_rank
    """)
    assert len(actual) > 0
    assert actual["is_held_out"].all()
    assert actual["disagreement"].is_monotonic_decreasing
    assert ((actual["stars"] - 3) * (actual["predicted_stars"] - 3) < 0).all()
