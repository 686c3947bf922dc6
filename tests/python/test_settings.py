import re

import pytest
import yaml
from warehouses import ROOT


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"reveiws": "reviews.csv"}, "There is no setting named reveiws"),
        ({"volume_steps": "many"}, "volume_steps must be an integer"),
        ({"rating_scale": [5, 1]}, "rating_scale must be the lowest and the highest"),
        ({"text_column": ["pros", 2]}, "text_column must be a column's name"),
        ({"sample": True, "reviews": "a.csv"}, "sample is true, but reviews"),
        ({"lexicons": {"bing": "mine.csv"}}, "lexicons must be files by scorer name"),
    ],
)
def test_an_invalid_setting_is_named_in_the_error(warehouse, settings, message):
    assert message in warehouse.build_expecting_error(**settings)
    assert "Traceback" not in warehouse.log


def test_every_setting_has_a_rule_and_is_in_the_manual():
    settings = set(yaml.safe_load((ROOT / "dbt_project.yml").read_text())["vars"])
    rules = (ROOT / "macros/project/setting_rules.sql").read_text()
    manual = (ROOT / "docs/settings.md").read_text()

    assert set(re.findall(r"'(\w+)'\s*:", rules)) >= settings
    assert set(re.findall(r"`(\w+)`", manual)) >= settings
