"""The wording of the findings, rendered from typed metrics without a build."""

import copy
import re
from pathlib import Path

import pytest
import yaml
from jinja2 import Environment, nodes
from starwords.findings import rendering
from starwords.findings.filters import FILTERS
from starwords.findings.rendering import render_answers, render_findings
from warehouses import STUDY_FINDINGS

FIXTURE_DIRECTORY = Path(__file__).with_name("findings")
METRICS = yaml.safe_load((FIXTURE_DIRECTORY / "metrics.yml").read_text(encoding="utf-8"))
CASES = yaml.safe_load((FIXTURE_DIRECTORY / "answers.yml").read_text(encoding="utf-8"))
TEMPLATE_PATHS = sorted(Path(rendering.__file__).parent.glob("templates/**/*.jinja"))
QUESTIONS = {row["finding_id"]: row for row in render_findings(METRICS)}
STUDY_METRICS = list(METRICS)[list(METRICS).index("min_texts_per_group") :]


def override_metrics(overrides):
    """Copy METRICS and replace the value at each dotted path of `overrides`."""
    metrics = copy.deepcopy(METRICS)
    for path, value in overrides.items():
        *parent_keys, key = (int(part) if part.isdigit() else part for part in path.split("."))
        parent = metrics
        for parent_key in parent_keys:
            parent = parent[parent_key]
        assert key in parent, f"metrics.yml has no {path}"
        parent[key] = value
    return metrics


def render_finding(finding_id, metrics):
    """Render one finding, so that `metrics` need to be consistent only for that template."""
    entry = QUESTIONS[finding_id]
    return next(render_answers(entry["template"], entry["topic"], metrics))


@pytest.mark.parametrize(
    ("finding_id", "case_name"),
    [(finding_id, case_name) for finding_id, cases in CASES.items() for case_name in cases],
)
def test_answers_equal_the_expected_text(finding_id, case_name):
    case = CASES[finding_id][case_name]

    finding = render_finding(finding_id, override_metrics(case.get("overrides", {})))

    assert finding["answer"] == case["answer"]
    assert finding["report_answer"] == case.get("report_answer", case["answer"])


@pytest.mark.parametrize("path", TEMPLATE_PATHS, ids=lambda path: path.stem)
def test_the_cases_cover_all_template_text(path):
    cases = [
        case
        for finding_id in (CASES if path.stem == "macros" else [path.stem])
        for case in CASES[finding_id].values()
    ]
    answers = " ".join(f"{case['answer']} {case.get('report_answer', '')}" for case in cases)
    syntax_tree = Environment(extensions=["jinja2.ext.do"]).parse(path.read_text(encoding="utf-8"))

    fragments = [" ".join(node.data.split()) for node in syntax_tree.find_all(nodes.TemplateData)]

    assert [fragment for fragment in fragments if fragment not in answers] == []


def test_report_answers_name_no_table_column_or_setting():
    cases = [case for cases in CASES.values() for case in cases.values()]
    text = " ".join(case.get("report_answer", case["answer"]) for case in cases)

    # Two method names and a segment value.
    assert set(re.findall(r"\w+_\w+", text)) == {"rules_tuned", "doc2vec_logistic", "is_verified"}
    assert not re.search(r"\b(the table|warehouse)\b|--\w", text, re.IGNORECASE)


@pytest.mark.parametrize("text", ["{{ 1 + 1 }} {% x %} {share}", "[a|b] <i>&", " a  b\n\n c "])
def test_user_text_is_not_evaluated_escaped_or_normalized(text):
    paths = ["segments.gaps.0.low.value", "topics.most_negative.0.topic", "changes.worse.0.topic"]
    metrics = override_metrics(dict.fromkeys(paths, text))

    assert f'"{text}" gets' in render_finding("segments", metrics)["report_answer"]
    assert f"about {text} (291" in render_finding("topics", metrics)["answer"]
    assert f'about "{text}" went' in render_finding("changes", metrics)["answer"]


@pytest.mark.parametrize("path", ["corpus.source_name", "corpus.word_count"])
def test_printing_a_null_is_an_error(path):
    with pytest.raises(ValueError, match=r"Template corpus\.jinja uses a null"):
        render_findings(override_metrics({path: None}))


def test_an_undefined_metric_is_an_error_even_in_a_condition():
    metrics = override_metrics({})
    del metrics["corpus"]["is_imbalanced"]

    with pytest.raises(ValueError, match=r"class_balance\.jinja .*is_imbalanced"):
        render_findings(metrics)


def test_each_variant_has_its_own_answer_and_the_default_has_no_scorer():
    metrics = override_metrics({})
    variants = metrics["length_volume_variants"]
    variants.insert(0, variants[0] | {"scorer": "bing", "design": "global", "is_default": False})

    rows = [row for row in render_findings(metrics) if row["finding_id"] == "volume_effect"]

    assert [
        (row["scorer"], row["design"], re.search(r"accuracy of (\w+)", row["answer"])[1])
        for row in rows
    ] == [(None, None, "afinn"), ("bing", "global", "bing"), ("afinn", "micro", "afinn")]


def test_without_studies_their_findings_and_sentences_are_omitted():
    metrics = override_metrics({"curve.significant_gain_size": None})
    answer_metrics = {name: value for name, value in metrics.items() if name not in STUDY_METRICS}
    expected = [row for row in render_findings(metrics) if row["finding_id"] not in STUDY_FINDINGS]
    [advice] = [row for row in expected if row["finding_id"] == "which_method"]
    for column in ["answer", "report_answer"]:
        advice[column], _ = advice[column].split(" The study on classes of equal size")

    assert render_findings(answer_metrics | {"includes_studies": False}) == expected


def test_changes_are_limited_and_sorted_by_size_then_description():
    [change] = METRICS["changes"]["worse"]
    sizes = {"b": 2.0, "e": 1.0, "a": 2.0, "z": 3.0, "d": 1.0}
    regressions = [change | {"topic": topic, "size": size} for topic, size in sizes.items()]
    metrics = override_metrics({"changes.worse": regressions, "changes.change_count": 6})

    answer = render_finding("changes", metrics)["answer"]

    assert re.findall(r'about "(\w)"', answer) == ["z", "a", "b", "d"]
    assert answer.endswith("The table changes has all 6.")


@pytest.mark.parametrize(
    ("filter_name", "value", "expected"),
    [
        ("reviews", 1, "1 review"),
        ("reviews", 1200, "1,200 reviews"),
        ("signed_points", -0.00001, "+0.00"),
        ("signed_points", -0.00625, "-0.63"),
        ("p_value", 0.0009, "p < 0.001"),
        ("p_value", 0.001, "p = 0.001"),
        ("item_label", {"item_id": "B1", "item_name": "B1"}, "B1"),
        ("item_label", {"item_id": "B1", "item_name": ' "Big\n\t fan" '}, "Big fan (B1)"),
        ("item_label", {"item_id": "B1", "item_name": "é" * 61}, f"{'é' * 60}… (B1)"),
    ],
)
def test_filters_format_edge_cases(filter_name, value, expected):
    assert FILTERS[filter_name](value) == expected
