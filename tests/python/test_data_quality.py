import duckdb
import pandas as pd
from starwords.answers.quality import check_expectations
from warehouses import ROOT, generate_reviews

DANISH_TEXTS = [
    "Kedlen er rigtig flot, og den koger vandet hurtigt.",
    "Jeg er meget skuffet. Låget gik i stykker efter tre dage.",
    "Venligt personale og dejlig kaffe, vi kommer igen.",
]


def test_each_expectation_validates_its_measure():
    expectations = pd.read_csv(ROOT / "seeds" / "input" / "corpus_expectations.csv")
    measures = pd.DataFrame([dict(expectations[["measure", "min_value"]].to_numpy())])
    measures = measures.assign(unaccounted_rows=2, highest_stars=6, lowest_stars=None)
    results = check_expectations(measures, expectations).set_index("expectation")
    assert set(results.index) == set(expectations["expectation"])
    failed = results[~results["success"]]
    assert dict(failed["observed"]) == {"row_accounting": 2, "rating_range_high": 6}


def test_a_valid_corpus_meets_every_expectation(shared_warehouse):
    quality = shared_warehouse.query("from data_quality").set_index("expectation")
    stars = generate_reviews()["stars"]
    counts = [(stars < 3).sum(), (stars > 3).sum()]
    assert quality["success"].all()
    assert quality["observed"]["class_balance"] == round(min(counts) / sum(counts), 12)


def test_warnings_become_findings_and_a_violated_invariant_fails_the_build(warehouse, tmp_path):
    reviews = {"text": [*DANISH_TEXTS, DANISH_TEXTS[0], ""], "stars": 5, "date": "01/02/2024"}
    pd.DataFrame(reviews).to_csv(tmp_path / "dansk.csv", index=False)
    warehouse.build(reviews=tmp_path / "dansk.csv")
    findings = warehouse.query("select finding_id, answer from findings")
    answers = dict(findings.to_numpy())
    assert "dansk.csv. Reviews: 4. Words: 37." in answers["corpus"]
    assert "1 of 5 (no text: 1)" in answers["rejected_rows"]
    assert "need both kinds" in answers["class_balance"]
    assert "1 of the 4 reviews (25.0%)" in answers["repeated_texts"]
    assert "may not be in English" in answers["lexicon_coverage"]
    assert '4, such as "01/02/2024"' in answers["dates"]

    with duckdb.connect(warehouse.path) as connection:
        connection.execute("delete from staging.stg_corpus_rows where reason is not null")
    log = warehouse.build_expecting_error(
        "-s", "int_corpus_measures", "int_expectation_results", "data_quality"
    )
    assert "The expectation row_accounting failed" in log
