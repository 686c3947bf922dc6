"""End-to-end tests of the exported report in Chromium."""

import re
import shutil
from urllib.parse import quote

import pytest
from edge_case_site import ITEM_ID, ITEM_NAME, TOPIC
from playwright.sync_api import expect
from sites import STUDY_TABLES, ReportTab, serve_directory, write_report
from warehouses import STUDY_FINDINGS, Warehouse, generate_reviews, translate_reviews

CHART_COUNTS = {
    "Overview": 0,
    "Items": 0,
    "Topics": 1,
    "Changes": 1,
    "Segments": 1,
    "Your data": 3,
    "Predictions": 1,
    "Try it": 2,
    "Length and volume": 10,
    "How much text": 5,
    "Scorers": 5,
    "Classifiers": 6,
}
STUDY_PAGE_TITLES = ["Length and volume", "How much text", "Scorers", "Classifiers"]
INPUT_TEXTS = [
    "Great room, lovely and friendly.",
    "We didn’t sleep. It wasn't 'good' in the 80's",
    "Cafe\u0301 NAÏVE, 4.5 stars 😍",
    "good<br />room &amp; <b>awful</b> <img src=x onerror=console.error('ran')>",
    "dirty\nrude\n\nbroken\tdoor\n",
    "\\ ${x} `'; drop table term_weights; --",
    "?!",
    "I couldn't be happier, sooo gooood :) #NeverAgain",
    "I did'nt enjoy it 👎 2/10, would be nice if it worked",
    "送餐很快, not only good",
]


def count_data_marks(chart):
    """Count the coloured SVG shapes in `chart`. Axes and labels are grey."""
    return chart.evaluate(
        """chart => [...chart.querySelectorAll('path, polygon')].filter(shape => {
            const { fill, stroke } = getComputedStyle(shape);
            return [fill, stroke].some(color => {
                const [red, , blue] = color.match(/\\d+/g) ?? [];
                return Math.abs(red - blue) > 60;
            });
        }).length"""
    )


def assert_fits_mobile_viewport(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.wait_for_function(
        """[...document.querySelectorAll('html, td, figure svg, select, h1')]
            .every(node => node.getBoundingClientRect().left + node.scrollWidth <= 360)"""
    )


@pytest.mark.parametrize(("title", "chart_count"), CHART_COUNTS.items())
def test_page_renders_its_findings_and_charts(tab, edge_case_warehouse, title, chart_count):
    page = tab.click_link(title)

    expect(page.locator("figure svg")).to_have_count(chart_count)
    assert all(count_data_marks(chart) for chart in page.locator("figure svg").all())
    answers = edge_case_warehouse.query("from report_findings where scorer is null")
    rendered_answers = page.locator("[data-answer]").all_inner_texts()
    assert set(rendered_answers) & set(answers.answer)
    for row in answers.itertuples():
        for answer in page.locator(f"#{row.finding_id} > [data-answer]").all():
            expect(answer).to_have_text(row.answer)
    assert not re.search(r"\b(NaN|undefined|null|Error)\b", page.locator("article").inner_text())
    assert_fits_mobile_viewport(page)


def test_item_search_links_to_a_shareable_item_url(tab, edge_case_warehouse):
    page = tab.click_link("Overview")
    page.get_by_label("Find an item").fill("SECHOIR o'neill --")
    page.keyboard.press("Enter")
    result_links = tab.get_figure("Items found").get_by_role("link")
    expect(result_links).to_have_text([ITEM_NAME[:300] + "…"])

    result_links.click()
    expect(page).to_have_url(re.compile("/data/item/"))
    tab.open_route(page.url.removeprefix(tab.url))

    item = edge_case_warehouse.query("from items where item_id = ?", ITEM_ID).iloc[0]
    expect(page).to_have_title(ITEM_NAME[:300] + "…")
    for text in ["Below average", f"{item.adjusted_stars:.2f}", f"{item.stars_low:.2f} to"]:
        expect(page.locator("article")).to_contain_text(text)
    expect(tab.get_figure("The reviews to read first").locator("q")).to_have_text([ITEM_ID] * 5)
    expect(tab.get_figure("Clear recent changes")).to_contain_text("10.0% → 30.0%")
    [complaint] = tab.download_csv("Unusual complaints")
    assert (complaint["term"], complaint["quote"]) == (f"'{ITEM_ID}", f"'{ITEM_ID}")
    assert_fits_mobile_viewport(page)


def test_search_updates_on_input_and_reports_no_results(tab):
    page = tab.click_link("Items")
    page.get_by_label("Find an item").fill("item 1")
    expect(tab.get_figure("Items found").get_by_role("link").first).to_have_text("item 1")
    page.get_by_label("Find an item").fill("'; --\\")
    expect(page.locator("article")).to_contain_text("No item's name or code has")


def test_only_outlier_items_have_a_badge(tab):
    page = tab.click_link("Items")
    assert [row["item_id"] for row in tab.download_csv("Clearly below average")] == [f"'{ITEM_ID}"]
    expect(page.get_by_text("Clearly above average")).to_have_count(0)
    assert [row["verdict"] for row in tab.download_csv("Items found")].count("") == 11


def test_trend_chart_has_date_labels_gaps_and_a_full_star_axis(tab):
    tab.click_link("Items")
    tab.click_link(ITEM_NAME[:300] + "…")
    chart = tab.get_figure("Stars over time").locator("svg")
    labels = set(chart.locator("text").all_text_contents())
    assert labels == {"Stars", *"12345", *map(str, range(2019, 2025))}
    line = chart.locator("path[stroke-width='2']").first.get_attribute("d")
    assert re.findall("[A-Z]", line) == ["M", "L", "M"]

    tab.click_link("Items")
    tab.page.get_by_role("button", name="Show all 12").click()
    tab.click_link("item 4")
    assert set(chart.locator("text").all_text_contents()) == {"Stars", *"12345", "Mar 2024"}


def test_item_page_never_renders_the_previous_item(tab):
    tab.click_link("Items")
    tab.click_link("item 1")
    page = tab.click_link("Items")
    page.evaluate(
        """() => {
            window.titles = new Set();
            new MutationObserver(() => titles.add(document.querySelector('h1')?.textContent.trim()))
                .observe(document.body, { childList: true, characterData: true, subtree: true });
        }"""
    )

    tab.click_link("item 10")

    assert set(page.evaluate("[...titles]")) - {None, "Items"} == {"item 10"}


def test_topic_page_renders_quotes_trend_and_items(tab, edge_case_warehouse):
    tab.click_link("Topics")
    page = tab.click_link(TOPIC)

    assert page.url == f"{tab.url}topic/?id={quote(TOPIC, safe='()*')}"
    expect(page.locator("h1")).to_have_text(TOPIC)
    expect(page.locator("blockquote q")).to_have_text([ITEM_ID] * 10)
    trend = edge_case_warehouse.query(
        "from topic_trends where topic = ? order by period_start", TOPIC
    )
    csv_rows = tab.download_csv("Complaints over time")
    assert [float(row["complaint_share"]) for row in csv_rows] == list(trend.complaint_share)
    assert len(tab.download_csv("Items with complaints about it")) == 12
    assert_fits_mobile_viewport(page)


def test_topics_can_be_ranked_and_sorted(tab, edge_case_warehouse):
    page = tab.click_link("Topics")
    names = tab.get_figure("All topics").get_by_role("link")

    page.get_by_label("Rank by").select_option("praise")
    ranked = edge_case_warehouse.query(
        "from topics order by positive_count desc, negative_count desc, topic"
    )
    expect(names).to_have_text(list(ranked.topic))
    page.get_by_role("button", name="Topic").click()
    expect(names).to_have_text(sorted(ranked.topic, reverse=True))


def test_tooltip_escapes_user_text(tab):
    tab.click_link("Segments")
    chart = tab.get_figure("Stars of each group")
    chart.locator("svg path[transform^=matrix][fill='#d55e00']").last.hover(force=True)
    expect(chart).to_contain_text(f"{ITEM_ID}2.00 (1.50 to 4.50)")


def test_selections_update_the_page_and_persist_in_history_and_url(tab, edge_case_warehouse):
    selection_filter = "scorer = 'bing' and design = 'global'"
    [answer] = edge_case_warehouse.query(
        f"from report_findings where finding_id = 'volume_effect' and {selection_filter}"
    ).answer
    page = tab.click_link("Length and volume")
    page.get_by_label("Scorer").select_option(label="bing")
    page.get_by_label("Design").select_option(label="Global")
    expect(page.locator("#volume_effect")).to_contain_text(answer)
    expect(tab.get_figure("Accuracy by length")).to_contain_text("Global design, for bing.")
    total = tab.download_csv("From the smallest volume to the largest")[-1]
    assert f"by {float(total['points']):+.2f} percentage points" in answer

    page.locator("#volume_effect h2").scroll_into_view_if_needed()
    tab.click_link("Scorers")
    page.go_back()
    expect(page.get_by_text(answer)).to_be_in_viewport()

    tab.open_route("length-and-volume/?scorer=bing&design=global#volume_effect")
    expect(page.get_by_text(answer)).to_be_in_viewport()
    expect(page.get_by_label("Design")).to_have_value("global")


def test_details_link_scrolls_to_the_finding(tab):
    page = tab.click_link("Overview")
    page.locator("#lexicon_coverage").get_by_role("link", name="Details").click()
    expect(tab.get_figure("Scores by class")).to_be_in_viewport()
    expect(page.locator("h1")).not_to_be_in_viewport()


def test_failed_quality_check_is_listed_first_with_a_nonzero_share(tab):
    tab.click_link("Your data")
    first_row = tab.get_figure("Data quality").locator("tbody tr").first
    expect(first_row).to_contain_text(re.compile(r"date could not be read.*0\.025%.*Not met", re.S))
    assert tab.download_csv("Rows left out") == [
        {"reason": "no text", "row_count": "2", "first_row": "a.csv, row 7"}
    ]


def test_tree_rules_are_readable_and_each_feature_is_described(tab):
    tab.click_link("Classifiers")
    meanings = {
        row["feature"]: row["meaning"] for row in tab.download_csv("What the features count")
    }
    for rule in tab.download_csv("The rules of the tree on the selected features"):
        for condition in rule["conditions"].split(", and "):
            assert meanings[re.fullmatch(r"([a-z ]+) is (over|at most) [-\d.]+", condition)[1]]


def test_browser_predictions_match_sql_and_contributions_sum_to_the_probability(
    tab, edge_case_warehouse
):
    page = tab.click_link("Try it")
    for text in INPUT_TEXTS:
        with edge_case_warehouse.connect() as connection:
            [(stars, sentiment, probability)] = connection.execute(
                "select predict_stars($1), predict_sentiment($1), positive_probability($1)", [text]
            ).fetchall()

        page.get_by_label("Type or paste a review").fill(text)

        rating = [re.compile(f"^{stars} star"), sentiment] if stars else ["None"]
        expect(page.locator("dd")).to_have_text([*rating, f"{probability:.1%}"])
        if stars:
            csv_rows = tab.download_csv("How the chance of being positive adds up")
            *contributions, total = [float(row["push"]) for row in csv_rows]
            assert [sum(contributions), total] == pytest.approx(
                [probability, probability], abs=1e-4
            )
        page.wait_for_timeout(150)  # Chromium drops downloads above 10 per second.


def test_text_only_corpus_renders_reasons_instead_of_charts(browser, warehouse):
    reviews = warehouse.directory / "reviews.csv"
    translate_reviews(generate_reviews(12)[["text"]]).to_csv(reviews, index=False)
    warehouse.build(reviews=reviews)

    with serve_directory(write_report(warehouse, warehouse.directory / "site")) as url:
        tab = ReportTab(browser, url)
        page = tab.open_route("item/?id=none")
        expect(page.locator("h1")).to_have_text("This site has no such item")
        for title in CHART_COUNTS:
            tab.click_link(title)
            expect(page.get_by_role("alert")).to_have_count(0)
            if title not in ["Topics", "Your data", "Scorers"]:
                expect(page.locator("article").locator("figure, select, input")).to_have_count(0)
            answers = page.locator("[data-answer]").all_inner_texts()
            assert answers
            assert len(set(answers)) == len(answers)
        expect(tab.click_link("Try it").locator("article")).to_contain_text("There is no model")
        assert tab.errors == []


def drop_studies(warehouse):
    """Reduce the public tables to those of `starwords build --no-studies`, without running dbt."""
    tables = warehouse.query("from information_schema.tables where table_schema = 'main'")
    statements = [
        f"drop {table.table_type.removeprefix('BASE ')} {table.table_name}"
        for table in tables.itertuples()
        if table.table_name in STUDY_TABLES
    ]
    statements += [
        f"delete from report_findings where finding_id in {sorted(STUDY_FINDINGS)}",
        "create or replace view build_status as select true as is_complete, false as has_studies",
    ]
    warehouse.execute(";".join(statements))


def test_report_without_studies_omits_their_pages_and_findings(
    browser, edge_case_warehouse, tmp_path
):
    warehouse = Warehouse(tmp_path, copy_of=edge_case_warehouse)
    drop_studies(warehouse)
    site_directory = shutil.copytree(edge_case_warehouse.directory / "www/data", tmp_path / "site")
    study_routes = {title.lower().replace(" ", "-") for title in STUDY_PAGE_TITLES}
    assert study_routes <= {path.name for path in site_directory.iterdir()}

    write_report(warehouse, site_directory)

    assert not (study_routes | STUDY_TABLES) & {path.stem for path in site_directory.rglob("*")}
    titles = [title for title in CHART_COUNTS if title not in STUDY_PAGE_TITLES]
    with serve_directory(site_directory) as url:
        tab = ReportTab(browser, url)
        page = tab.open_route("")
        expect(page.locator("nav a")).to_have_text(titles)
        expect(page.locator("section").last).to_have_id("lexicon_coverage")
        for title in titles:
            tab.click_link(title)
            expect(page.locator("figure svg")).to_have_count(CHART_COUNTS[title])
            expect(page.get_by_role("alert")).to_have_count(0)
            for path in page.locator("a").evaluate_all("links => links.map(a => a.pathname)"):
                assert (site_directory / path.lstrip("/") / "index.html").exists()
        assert tab.errors == []

        # Some static hosts serve index.html for any unknown path.
        (site_directory / "scorers").mkdir()
        shutil.copy(site_directory / "index.html", site_directory / "scorers")
        expect(tab.open_route("scorers/").locator("h1")).to_have_text("There is no such page")
