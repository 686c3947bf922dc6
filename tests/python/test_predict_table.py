"""predict_table, the SQL function that scores a table."""

import pandas as pd
import pytest

PREDICTION_COLUMNS = "predicted_sentiment, predicted_stars, expected_stars, positive_probability"


def test_predict_table_equals_the_built_tables(shared_warehouse):
    scored = shared_warehouse.query(f"""
        select review_id, {PREDICTION_COLUMNS}, sentiment_score
        from predict_table('reviews') order by review_id
    """)
    expected = shared_warehouse.query(f"""
        select review_id, {PREDICTION_COLUMNS}, score as sentiment_score
        from review_predictions inner join review_scores using (review_id)
        where scorer = 'rules_tuned'
        order by review_id
    """)
    assert scored["predicted_stars"].nunique() == 5
    pd.testing.assert_frame_equal(scored, expected, check_exact=True)


@pytest.mark.parametrize("name", ["texts", "given_rows", "review_key", "text_column", "score"])
def test_a_callers_table_and_columns_may_have_any_name(shared_warehouse, name):
    scored = shared_warehouse.query(f"""
        with {name} ({name}, "My Text") as (
            values ('007', 'great good'), ('008', 'awful bad'), ('009', ' '), ('010', null)
        )
        from predict_table('{name}', 'my text')
        order by 1
    """)
    assert list(scored) == [name, "My Text", *PREDICTION_COLUMNS.split(", "), "sentiment_score"]
    assert scored[name].tolist() == ["007", "008", "009", "010"]
    assert scored["predicted_sentiment"][:2].tolist() == ["positive", "negative"]
    assert scored.iloc[2:, 2:].isna().all(axis=None)


def test_predict_table_removes_export_artifacts(shared_warehouse):
    scored = shared_warehouse.query(r"""
        with comments (text) as (
            values ('(Translated by Google) rude\nbad (Original) great'), (e'rude\nbad')
        )
        select distinct * exclude (text) from predict_table('comments')
    """)
    assert scored["predicted_sentiment"].tolist() == ["negative"]
