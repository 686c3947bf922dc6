"""Renders the rows of `findings` and `report_findings` from the row of `finding_metrics`."""

import csv
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from starwords.findings.environment import render_template

Row = dict[str, str | int | None]

# The topics with one answer per scorer and design, and the metric that lists those variants.
_VARIANT_METRICS = {"length_volume": "length_volume_variants", "precision": "precision_variants"}


def render_findings(metrics: Mapping[str, Any]) -> list[Row]:
    """Return the rows of `rendered_findings`, numbered by their position in questions.csv."""
    with Path(__file__).with_name("questions.csv").open(encoding="utf-8", newline="") as file:
        return [
            {"finding_id": Path(entry["template"]).stem, "finding_order": order, **entry, **answer}
            for order, entry in enumerate(csv.DictReader(file), start=1)
            if metrics["includes_studies"] or not entry["template"].startswith("studies/")
            for answer in render_answers(entry["template"], entry["topic"], metrics)
        ]


def render_answers(template: str, topic: str, metrics: Mapping[str, Any]) -> Iterator[Row]:
    """Yield the default answer, with a null scorer and design, then one answer per variant."""
    variants = metrics[_VARIANT_METRICS[topic]] if topic in _VARIANT_METRICS else []
    default_variant = next((variant for variant in variants if variant["is_default"]), None)
    for variant in [{}, *variants]:
        context = {**metrics, "variant": variant or default_variant}
        yield {
            "scorer": variant.get("scorer"),
            "design": variant.get("design"),
            "answer": render_template(template, **context, is_report=False),
            "report_answer": render_template(template, **context, is_report=True),
        }
