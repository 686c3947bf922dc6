"""Tests of the marts behind the report's charts and quotes."""

import re

import duckdb
import numpy as np
import pandas as pd
import pytest
from jinja2 import Template
from warehouses import ROOT


def run_model(sql, **tables):
    """Render and run `sql` without dbt. `tables` are the data frames that it references."""
    sources = [path.read_text() for path in ROOT.glob("macros/**/*.sql")]
    names = re.findall(r"{{ (\w+)\(", sql)
    macros = "".join(text for text in sources if any(f"macro {name}(" in text for name in names))
    query = Template(macros + sql, extensions=["jinja2.ext.do"]).render(ref=lambda _, model: model)
    with duckdb.connect() as connection:
        for name, frame in tables.items():
            connection.register(name, frame)
        return connection.sql(query).df()


def test_density_integrates_to_one_and_centers_on_the_mean_accuracy():
    accuracies = np.random.default_rng(0).normal(0.7, 0.04, 50)
    fits = pd.DataFrame(
        {"design": "micro", "scorer": "a", "length_quantile": 1, "accuracy": accuracies}
    )
    model = (ROOT / "models/studies/marts/length_volume/length_volume_density.sql").read_text()

    curve = run_model(model, length_volume_repeats=fits).sort_values("accuracy")

    assert np.trapezoid(curve.density, curve.accuracy) == pytest.approx(1, abs=0.01)
    curve_mean = np.average(curve.accuracy, weights=curve.density)
    assert curve_mean == pytest.approx(accuracies.mean(), abs=0.001)


@pytest.mark.parametrize(
    ("month_count", "reviews_per_month", "unit"),
    [(1, 1, "month"), (24, 20, "month"), (24, 10, "quarter"), (24, 2, "year"), (99, 99, "quarter")],
)
def test_trend_uses_the_shortest_period_with_the_minimum_review_count(
    month_count, reviews_per_month, unit
):
    months = pd.date_range("2010-01-01", periods=month_count, freq="MS")
    counts = pd.DataFrame({"month": months, "review_count": reviews_per_month})

    periods = run_model("{{ assign_periods('counts', 20) }}", counts=counts).sort_values("month")

    assert set(periods.period_unit) == {unit}
    assert list(periods.period_start) == list(months.to_period(unit[0].upper()).start_time)


def test_star_trends_contain_each_periods_mean_and_interval(shared_warehouse):
    reviews = shared_warehouse.query("""
        select item_id, review_date, coalesce(stars, expected_stars) as stars
        from reviews left join review_predictions using (review_id)
    """)
    trends = shared_warehouse.query("from star_trends order by period_start")

    for rows, group_reviews in [
        (trends[trends.item_id.isna()], reviews),
        (trends[trends.item_id == "item 3"], reviews[reviews.item_id == "item 3"]),
    ]:
        [unit] = set(rows.period_unit)
        periods = group_reviews.groupby(
            group_reviews.review_date.dt.to_period(unit[0].upper())
        ).stars
        assert list(rows.review_count) == list(periods.count())
        assert list(rows.mean_stars) == pytest.approx(list(periods.mean()), abs=1e-4)
        margins = 1.96 * group_reviews.stars.std() / np.sqrt(periods.count())
        assert list(rows.stars_high - rows.mean_stars) == pytest.approx(list(margins), rel=0.01)


def test_topic_trends_divide_complaints_by_all_reviews_in_the_period(topic_warehouse):
    trends = topic_warehouse.query("from topic_trends where topic = 'room' order by period_start")
    expected = topic_warehouse.query(
        """
        select count(*) as review_count, count(complaints.topic) / count(*) as share
        from reviews
        left join (from review_topics where topic = 'room' and sentiment = 'negative') as complaints
            using (review_id)
        group by date_trunc($1, review_date) order by min(review_date)
        """,
        trends.period_unit[0],
    )
    assert list(trends.review_count) == list(expected.review_count)
    assert list(trends.complaint_share) == pytest.approx(list(expected.share))


def test_topic_quotes_are_mentions_with_the_sentiment_of_their_review(topic_warehouse):
    quotes = topic_warehouse.query("""
        select
            (quotes.quote, quotes.sentiment) = (mentions.quote, mentions.sentiment) as is_mention,
            quotes.sentiment = coalesce(reviews.sentiment, predicted_sentiment) as is_consistent
        from topic_quotes as quotes
        left join review_topics as mentions using (review_id, topic)
        inner join reviews using (review_id)
        inner join review_predictions using (review_id)
    """)
    assert len(quotes) == 3 * 10
    assert quotes.all(axis=None, skipna=False)


@pytest.mark.parametrize(
    "contact",
    [
        "jo.b@example.org",
        "555–010–0199",
        "555 - 010 - 0199",
        "55\u00a050\u00a010\u00a001",
        "555.0100",
    ],
)
def test_email_address_or_phone_number_is_masked(contact):
    texts = pd.DataFrame({"text": [f"Try {contact} about the 1875 watt one"]})
    masked = run_model("select {{ mask_contacts('text') }} as text from texts", texts=texts)
    assert masked.text[0] == "Try [removed] about the 1875 watt one"
