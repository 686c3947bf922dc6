"""Topics, complaints and changes, on synthetic reviews with known effects."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import hypergeom

TABLES = ["topics", "review_topics", "item_topics", "topics_by_month", "item_complaints"]
TABLES += ["reviews_to_read", "changes"]
STAR_PENALTIES = {"battery": 1.5, "screen": 0.5, "strap": 0, "customer service": 1}
POSITIVE_WORDS = ["great", "excellent", "lovely", "perfect"]
NEGATIVE_WORDS = ["awful", "terrible", "horrible", "useless"]
LOCATIONS = ["garage", "office", "attic", "van", "garden", "studio", "cabin", "shed"]

EXAMPLES = {
    "contrast": "Lovely screen but the battery is awful.",
    "conjunction": "The screen is great and the battery is terrible.",
    "plural": "Fine so far. The batteries are NOT good; the screens are perfect;",
    "neutral": "The screen is on the left.",
    "contacts": '"The strap is awful, so ring 555-010-9999 or jo.b@example.com. Bye."',
    "long": "We went to the garage " * 20 + "where the strap was terrible " + "and so on " * 30,
}


def generate_watch_reviews(count=4000, seed=0):
    """Item 0 has a unique complaint. From October, item 1's stars fall and item 2's strap fails."""
    random = np.random.default_rng(seed)
    rows = []
    for number in range(count):
        item, day = random.integers(10), random.integers(366)
        is_after_change = day >= 274
        stars = 4.4 + random.normal(0, 0.5) - 1.2 * (item == 1 and is_after_change)
        sentences = [f"I keep this watch in {random.choice(LOCATIONS)} {number}."]
        for topic, penalty in STAR_PENALTIES.items():
            is_faulty = topic == "strap" and item == 2 and is_after_change
            if is_faulty or random.random() < 0.6:
                is_complaint = is_faulty or random.random() < 0.3
                stars -= penalty * is_complaint
                opinion = random.choice(NEGATIVE_WORDS if is_complaint else POSITIVE_WORDS)
                sentences.append(f"The {topic} is {opinion}.")
        if item == 0 and stars < 2.5 and random.random() < 0.4:
            sentences.append("It melted overnight.")
        if item == 3:
            sentences.append("I got it in Lisbon.")
        rows.append((f"r{number}", f"item {item}", day, stars, " ".join(sentences)))

    reviews = pd.DataFrame(rows, columns=["review_id", "item_id", "day", "stars", "text"])
    reviews["review_date"] = pd.Timestamp("2024-01-01") + pd.to_timedelta(reviews.pop("day"), "D")
    return reviews.assign(stars=reviews.stars.round().clip(1, 5).astype(int))


def add_examples(reviews):
    examples = pd.DataFrame({"review_id": list(EXAMPLES), "text": list(EXAMPLES.values())})
    duplicates = pd.DataFrame({"review_id": [f"copy {number}" for number in range(60)]}).assign(
        item_id="item 4", stars=1, text="The screen is awful. It smells of kerosene."
    )
    return pd.concat([reviews, examples, duplicates.assign(review_date=pd.Timestamp("2024-12-20"))])


@pytest.fixture(scope="module")
def watch_warehouse(build_models):
    return build_models(["findings", *TABLES], add_examples(generate_watch_reviews()))


def get_mentions(warehouse, review_id, column="sentiment"):
    rows = warehouse.query("from review_topics where review_id = ?", review_id)
    return dict(zip(rows.topic, rows[column], strict=True))


def test_discovered_topics_exclude_the_product_name_and_opinion_words(watch_warehouse):
    assert set(watch_warehouse.query("from topics").topic) == set(STAR_PENALTIES)


@pytest.mark.parametrize("review_id", ["contrast", "conjunction", "plural"])
def test_mentions_in_one_sentence_can_have_opposite_sentiments(watch_warehouse, review_id):
    assert get_mentions(watch_warehouse, review_id) == {"screen": "positive", "battery": "negative"}


def test_a_mention_with_no_opinion_is_neutral(watch_warehouse):
    assert get_mentions(watch_warehouse, "neutral") == {"screen": "neutral"}


def test_a_quote_is_the_original_sentence_with_contacts_masked(watch_warehouse):
    assert get_mentions(watch_warehouse, "plural", "quote")["battery"] == EXAMPLES["plural"][13:]
    assert get_mentions(watch_warehouse, "contacts", "quote") == {
        "strap": "The strap is awful, so ring [removed] or [removed]."
    }


def test_a_long_sentence_is_truncated_around_the_mention(watch_warehouse):
    quote = get_mentions(watch_warehouse, "long", "quote")["strap"]
    assert len(quote) <= 160
    assert quote[0] == quote[-1] == "…"
    assert "the strap was terrible" in quote
    assert f" {quote[1:-1]} " in EXAMPLES["long"]


def test_counts_are_of_distinct_texts(watch_warehouse):
    texts = add_examples(generate_watch_reviews()).text.drop_duplicates()
    screen = watch_warehouse.query("from topics where topic = 'screen'").iloc[0]
    assert screen.review_count == texts.str.contains("screen").sum()
    assert (
        screen.negative_count
        == texts.str.contains(f"screen is (?:{'|'.join(NEGATIVE_WORDS)})").sum()
    )
    assert (
        get_mentions(watch_warehouse, "copy 7")
        == get_mentions(watch_warehouse, "copy 8")
        == {"screen": "negative"}
    )


def test_topics_by_month_counts_the_mentions_of_one_month(watch_warehouse):
    reviews = generate_watch_reviews().query(
        "review_date.dt.month == 3 and text.str.contains('battery')"
    )
    [count] = watch_warehouse.query(
        "from topics_by_month where topic = 'battery' and month = '2024-03-01'"
    ).review_count
    assert count == len(reviews)


def test_star_effects_recover_the_true_penalties(watch_warehouse):
    effects = watch_warehouse.query("from topics").set_index("topic").star_effect
    assert dict(-effects) == pytest.approx(STAR_PENALTIES, abs=0.15)


def test_only_the_faulty_strap_has_an_atypical_standing(watch_warehouse):
    atypical = watch_warehouse.query("from item_topics where standing <> 'typical'")
    assert atypical[["item_id", "topic", "standing"]].values.tolist() == [
        ["item 2", "strap", "below"]
    ]


def test_item_complaints_exclude_proper_names_and_duplicated_texts(watch_warehouse):
    complaints = watch_warehouse.query("from item_complaints where not is_variant")
    assert complaints[["item_id", "term", "review_count", "quote"]].values.tolist() == [
        [
            "item 0",
            "melted overnight",
            generate_watch_reviews().text.str.contains("melted").sum(),
            "It melted overnight.",
        ]
    ]


def test_reviews_to_read_ranks_item_complaints_first(watch_warehouse):
    reading_list = watch_warehouse.query(
        "from reviews_to_read where item_id = 'item 0' order by reading_order"
    )
    assert list(reading_list.reading_order) == [1, 2, 3, 4, 5]
    assert set(reading_list.complaints) == {"melted overnight"}
    assert reading_list.stars.max() <= 2


def test_changes_are_detected_with_their_start_month(watch_warehouse):
    changes = watch_warehouse.query(
        "from changes where item_id is not null order by item_id"
    ).fillna("")
    assert changes[["item_id", "topic", "measure", "is_worse"]].values.tolist() == [
        ["item 1", "", "stars", True],
        ["item 2", "strap", "complaint_share", True],
    ]
    assert set(changes.since) == {pd.Timestamp("2024-10-01")}
    recent_reviews = generate_watch_reviews().query(
        "item_id == 'item 1' and review_date >= '2024-10-01'"
    )
    assert changes.after[0] == pytest.approx(recent_reviews.stars.mean(), abs=1e-4)


def test_the_first_findings_name_the_topic_complaint_and_changed_item(watch_warehouse):
    findings = watch_warehouse.query("from findings order by finding_order limit 4")
    assert list(findings.finding_id) == ["topics", "items", "complaints", "changes"]
    assert "other complaints, are about battery (" in watch_warehouse.get_answer("topics")
    assert 'unhappy reviews: "melted overnight" in' in watch_warehouse.get_answer("complaints")
    assert "item 1 went from" in watch_warehouse.get_answer("changes")


def test_results_are_independent_of_row_order_and_thread_count(watch_warehouse, build_models):
    shuffled_reviews = add_examples(generate_watch_reviews()).sample(frac=1, random_state=1)
    warehouse = build_models(TABLES, shuffled_reviews, cores=2)
    for table in TABLES:
        query = f"from {table} order by all"
        pd.testing.assert_frame_equal(warehouse.query(query), watch_warehouse.query(query))


def test_shuffled_items_and_dates_give_no_false_positives(build_models):
    reviews = generate_watch_reviews()
    random = np.random.default_rng(1)
    for column in ["item_id", "review_date"]:
        reviews[column] = random.permutation(reviews[column])
    warehouse = build_models(["changes", "item_complaints", "item_topics"], reviews)
    assert warehouse.query("from changes").empty
    assert warehouse.query("from item_complaints").empty
    assert set(warehouse.query("from item_topics").standing) == {"typical"}


def test_user_topics_are_used_and_findings_report_missing_columns(build_models, tmp_path):
    topics_path = tmp_path / "topics[1].csv"
    lines = [
        "Topic;Term",
        '"Power; charging";Batteries',
        "Looks;screen;strap",
        "",
        "Lisbon",
        "Tax;",
    ]
    topics_path.write_text("\r\n".join(lines), encoding="utf-8-sig")
    reviews = add_examples(generate_watch_reviews(200))[["review_id", "text"]]
    warehouse = build_models(["findings", "topics", "review_topics"], reviews, topics=topics_path)

    topics = warehouse.query("from topics").set_index("topic")
    assert topics.review_count[["Lisbon", "Tax"]].tolist() == [
        reviews.text.str.contains("Lisbon").sum(),
        0,
    ]
    assert len(topics) == 4
    assert topics.star_effect.isna().all()
    assert get_mentions(warehouse, "contrast") == {
        "Looks": "positive",
        "Power; charging": "negative",
    }
    assert "The reviews have no stars" in warehouse.get_answer("topics")
    assert "The reviews name no items" in warehouse.get_answer("complaints")
    assert "The reviews have no dates" in warehouse.get_answer("changes")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"topic,term\nprice,cost\n,cheap\n", "has an invalid format at line 3: ,cheap"),
        ("prix,coût".encode("cp1252"), "is saved as UTF-8"),
    ],
)
def test_an_invalid_topics_file_is_rejected(warehouse, content, message):
    topics_path = warehouse.directory / "topics.csv"
    topics_path.write_bytes(content)
    assert message in warehouse.build_expecting_error(
        "--select", "stg_user_topics", topics=topics_path
    )


def test_spanish_mentions_are_scored_by_the_learned_weights(build_models):
    random = np.random.default_rng(0)
    opinions = [["pésima", "malísima", "lentísima"], ["estupenda", "buenísima", "preciosa"]]
    rows = []
    for number in range(1500):
        battery, screen = random.integers(2, size=2)
        battery_opinion, screen_opinion = (
            random.choice(opinions[polarity]) for polarity in (battery, screen)
        )
        conjunction = "y" if battery == screen else "pero"
        text = f"Lo compré en {number}. La batería es {battery_opinion} {conjunction} "
        text += f"la pantalla es {screen_opinion}."
        rows.append((f"r{number}", 1 + 2 * battery + 2 * screen, text, battery))
    reviews = pd.DataFrame(rows, columns=["review_id", "stars", "text", "battery"])
    warehouse = build_models(["topics", "review_topics"], reviews.drop(columns="battery"))

    assert set(warehouse.query("from topics").topic) == {"batería", "pantalla"}
    battery_mentions = reviews.merge(warehouse.query("from review_topics where topic = 'batería'"))
    assert list(battery_mentions.sentiment) == list(
        reviews.battery.map({0: "negative", 1: "positive"})
    )


def test_a_new_low_rated_item_is_not_reported_as_a_change(build_models):
    reviews = generate_watch_reviews(2000).query("item_id not in ('item 1', 'item 2')")
    new_item_reviews = generate_watch_reviews(2000, seed=1).query(
        "text.str.contains('battery is (?:aw|te|ho|us)')"
    )
    new_item_reviews = new_item_reviews.assign(
        review_id="new " + new_item_reviews.review_id,
        item_id="new",
        review_date=pd.Timestamp("2024-12-05"),
    )
    warehouse = build_models(["changes"], pd.concat([reviews, new_item_reviews]))
    assert warehouse.query("from changes").empty


def test_the_g_test_approximates_fishers_exact_test_in_the_tail(warehouse):
    cases = [(3, 10, 0, 5000), (14, 65, 57, 1600), (0, 80, 400, 2000), (30, 100, 20, 100)]
    columns = ", ".join(
        f"{{{{ compute_g_test_p_value{case} }}}} / 2 as p{case[0]}" for case in cases
    )
    [result] = warehouse.invoke("show", "--inline", f"select {columns}").result
    [p_values] = result.agate_table

    for count, total, other_count, other_total in cases:
        distribution = hypergeom(total + other_total, count + other_count, total)
        exact_p_value = min(distribution.cdf(count), distribution.sf(count - 1))
        assert 0.5 < float(p_values[f"p{count}"]) / exact_p_value < 10
