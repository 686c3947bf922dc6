"""The Jinja filters that format metrics. Each raises TypeError for a null."""

import re
from collections.abc import Callable, Mapping
from decimal import ROUND_HALF_UP, Decimal

from jinja2 import pass_context
from jinja2.runtime import Context

_MAX_ITEM_NAME_LENGTH = 60


def format_signed_points(share: float) -> str:
    """Format `share` as percentage points. Ties round away from zero, and -0.00 becomes +0.00."""
    return f"{Decimal(100 * share).quantize(Decimal('0.01'), ROUND_HALF_UP) + 0:+}"


def format_item_label(item: Mapping[str, str]) -> str:
    """Return the truncated `item_name`, followed by `item_id` if the two differ."""
    name, item_id = item["item_name"], item["item_id"]
    label = re.sub(r"[ \t\n\f\r]+", " ", name)[:_MAX_ITEM_NAME_LENGTH].strip(' "')
    if len(name) > _MAX_ITEM_NAME_LENGTH:
        label += "…"
    return label if name == item_id else f"{label} ({item_id})"


@pass_context
def format_column_label(context: Context, column_name: str) -> str:
    """Replace underscores with spaces in the report, whose readers don't see the tables."""
    return re.sub("_", " " if context["is_report"] else "_", column_name)


FILTERS: dict[str, Callable[..., str]] = {
    "integer": "{:,}".format,
    "reviews": lambda count: f"{count:,} review{'' if count == 1 else 's'}",
    "decimal": lambda number, digits: f"{number:.{digits}f}",
    "stars": "{:.2f}".format,
    "percent": "{:.1%}".format,
    "signed_points": format_signed_points,
    "p_value": lambda p_value: "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}",
    "month": "{:%B %Y}".format,
    "item_label": format_item_label,
    "column_label": format_column_label,
}
