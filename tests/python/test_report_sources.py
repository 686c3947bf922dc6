"""Tests of the report's source queries and text that need no browser."""

import json
import random
import re
import subprocess

import pandas as pd
import pytest
import yaml
from sites import STUDY_TABLES
from starwords.report import REPORTS_DIR, SOURCES_DIR
from starwords.report.export import export_sources
from starwords.report.pages import PAGE_QUERY, STUDY_PAGES
from warehouses import ROOT, require_program

SOURCES = {path.stem: path.read_text() for path in SOURCES_DIR.rglob("*.sql")}
PAGES = {path.stem: path.read_text() for path in REPORTS_DIR.glob("pages/*.md")}
MARTS = {path.stem for path in ROOT.glob("models/marts/**/*.sql")}
MARTS |= STUDY_TABLES | {"report_findings"}
# The sources that a component queries itself.
COMPONENT_SOURCES = {"<Finding": "findings", "<OmissionNotice": "site_metadata"}


def find_table_names(sql):
    return set(re.findall(r"\b(?:from|join) (\w+)", sql))


def get_page_sources(page):
    queries = " ".join(query for _, query in PAGE_QUERY.findall(page))
    component_sources = {source for tag, source in COMPONENT_SOURCES.items() if tag in page}
    return find_table_names(queries) & SOURCES.keys() | component_sources


def get_source_marts(source):
    tables = find_table_names(SOURCES[source])
    temporary_tables = [name for name in tables if name.startswith("_")]
    return (tables & MARTS).union(*map(get_source_marts, temporary_tables))


@pytest.mark.parametrize(
    ("directory", "page_names"),
    [("models", PAGES.keys() - STUDY_PAGES), ("models/studies", STUDY_PAGES)],
)
def test_exposure_matches_the_marts_that_its_pages_read(directory, page_names):
    [exposure] = yaml.safe_load((ROOT / directory / "exposures.yml").read_text())["exposures"]
    assert set(exposure["depends_on"]) == {
        f"ref('starwords', '{mart}')"
        for name in page_names
        for source in get_page_sources(PAGES[name])
        for mart in get_source_marts(source)
    }


def test_only_study_sources_and_study_pages_read_study_tables():
    study_sources = {name for name in SOURCES if get_source_marts(name) & STUDY_TABLES}
    assert study_sources == {path.stem for path in SOURCES_DIR.glob("studies/*.sql")}
    study_pages = {name for name, page in PAGES.items() if get_page_sources(page) & study_sources}
    assert study_pages == set(STUDY_PAGES)


def test_every_exported_table_is_read_by_a_page():
    exported = {name for name in SOURCES if not name.startswith("_")}
    assert set().union(*map(get_page_sources, PAGES.values())) == exported


def test_every_finding_is_on_a_page(shared_warehouse):
    finding_ids = set(re.findall(r'<Finding id="(\w+)"', " ".join(PAGES.values())))
    assert finding_ids == set(shared_warehouse.query("select finding_id from findings").finding_id)


def test_site_text_names_no_table_column_or_setting(shared_warehouse):
    names = shared_warehouse.query("select table_name, column_name from duckdb_columns()")
    settings = yaml.safe_load((ROOT / "dbt_project.yml").read_text())["vars"]
    methods = shared_warehouse.query("select model from classifier_accuracy").model
    forbidden = {*names.table_name, *names.column_name, *settings} - set(methods)

    texts = [*shared_warehouse.query("from report_findings").answer]
    texts += [*shared_warehouse.query("from data_quality").description]
    for page in PAGES.values():
        page_text = PAGE_QUERY.sub("", page.split("---", 2)[2])
        texts += re.findall(r'(?:[Tt]itle|note|text)="([^"]*)"', page_text)
        texts += [re.sub(r"<.*?>|\{.*?\}", " ", page_text)]

    words = set(re.findall(r"\w+_\w+", " ".join(texts)))
    assert words & forbidden == set()
    assert not re.search(r"\b(the table|warehouse)\b|--\w", " ".join(texts), re.IGNORECASE)


def test_site_answers_omit_only_the_warehouse_wording(shared_warehouse):
    answers = shared_warehouse.query("""
        select finding_id, findings.answer as full_answer, site.answer as site_answer
        from findings inner join report_findings as site using (finding_id) where scorer is null
    """).set_index("finding_id")

    assert answers.full_answer["length_effect"] == answers.site_answer["length_effect"]
    assert "segment_columns" in answers.full_answer["segments"]
    assert answers.site_answer["segments"].startswith(
        "The reviews carry nothing to compare them by"
    )
    assert not (answers.full_answer + answers.site_answer).str.contains(r"[\[|\]]").any()


def test_each_scorer_and_design_has_an_answer_with_its_own_metrics(shared_warehouse):
    volumes = shared_warehouse.query("""
        select scorer, answer, estimate, avg(gain) as mean_gain
        from length_volume_effects
        inner join length_volume_gains using (scorer, design)
        left join report_findings using (scorer, design)
        where term = 'volume' and finding_id = 'volume_effect'
        group by scorer, design, answer, estimate
    """)
    assert len(volumes) == 12
    for row in volumes.itertuples():
        assert f"of {row.scorer} by {round(100 * row.estimate, 2) + 0:+.2f} " in row.answer
        assert row.mean_gain == pytest.approx(row.estimate, abs=1e-9)

    sample_sizes = shared_warehouse.query(
        "from enough_text inner join report_findings using (scorer)"
    )
    sample_sizes = sample_sizes[sample_sizes.finding_id == "enough_text"]
    assert len(sample_sizes) == 4
    for row in sample_sizes.itertuples():
        assert f"mean {row.scorer} score" in row.answer
        assert f"about {row.reviews_needed:,} whole reviews" in row.answer


def test_export_without_quotes_contains_no_review_5_gram(topic_warehouse, tmp_path):
    def extract_ngrams(texts):
        word_lists = [re.findall(r"\w+", text.lower()) for text in texts]
        return {
            tuple(words[start : start + 5])
            for words in word_lists
            for start in range(len(words) - 4)
        }

    def find_tables_with_review_text(has_quotes):
        with topic_warehouse.connect() as warehouse:
            tables = export_sources(warehouse, SOURCES_DIR, tmp_path / str(has_quotes), has_quotes)
        cells = {
            name: pd.read_parquet(files[0]).to_numpy().ravel() for name, files in tables.items()
        }
        return {
            name
            for name in cells
            if extract_ngrams(cell for cell in cells[name] if isinstance(cell, str)) & review_ngrams
        }

    review_ngrams = extract_ngrams(topic_warehouse.query("select text from reviews").text)
    quote_tables = {"disagreements", "item_quotes", "topic_quotes"}
    assert find_tables_with_review_text(has_quotes=True) >= quote_tables
    assert find_tables_with_review_text(has_quotes=False) == set()


def test_browser_tokenizer_matches_sql(shared_warehouse):
    fragments = [
        *"aZ9é'’.,-!?:;()_/<>&$\\ \n\r\t\u00a0\u0301\u2028İΣß😍日—…",
        " ",
        " ",
        "good",
        "4.5",
    ]
    fragments += ["<br />", "<a href='x'>", "&amp;", "&#39;", "n't", "1,000"]
    generator = random.Random(0)
    texts = ["".join(generator.choices(fragments, k=generator.randrange(12))) for _ in range(5000)]
    rules = shared_warehouse.query("select pattern, replacement from word_rules order by step")

    script = f"""
        import {{ readFileSync }} from 'node:fs';
        import {{ tokenize }} from '{(REPORTS_DIR / "components/tokenize.js").as_uri()}';
        const [texts, rules] = JSON.parse(readFileSync(0, 'utf8'));
        console.log(JSON.stringify(texts.map((text) => tokenize(text, rules))));
    """
    output = subprocess.check_output(
        [require_program("node"), "--input-type=module", "--eval", script],
        input=json.dumps([texts, rules.to_dict("records")]).encode(),
    )

    rows = shared_warehouse.query(
        "select text, tokenize(text) as words from unnest(?) as t(text)", texts
    )
    expected = {row.text: list(row.words) for row in rows.itertuples()}
    assert dict(zip(texts, json.loads(output), strict=True)) == expected


def test_zero_filling_preserves_totals(shared_warehouse):
    shares = shared_warehouse.query(SOURCES["score_densities"]).groupby(["scorer", "review_group"])
    assert list(shares.review_share.sum()) == pytest.approx([1] * shares.ngroups)

    matrix = shared_warehouse.query(SOURCES["scorer_confusion"])
    assert len(matrix) == matrix.scorer.nunique() * 5 * 3
    assert (
        matrix.review_count.sum()
        == shared_warehouse.query("from scorer_confusion").review_count.sum()
    )
