"""Generates the seed month_names from CLDR. Usage: python tests/python/month_names.py"""

from collections import defaultdict

import duckdb
from babel.dates import get_month_names
from warehouses import ROOT

SEED_PATH = ROOT / "seeds" / "input" / "month_names.csv"
LOCALES = "en en_GB ca cs da de de_AT el es fi fr hu id it nb nl pl pt ro ru sv tr uk"


def generate_month_names():
    """Return the seed as CSV, excluding names that denote different months in two locales."""
    months = defaultdict(set)
    for locale in LOCALES.split():
        for width in ["wide", "abbreviated"]:
            for context in ["format", "stand-alone"]:
                for number, name in get_month_names(width, context, locale).items():
                    word = name.split()[-1].split("’")[-1].rstrip(".")
                    [(key,)] = duckdb.execute("select strip_accents(lower(?))", [word]).fetchall()
                    months[key].add(number)
    rows = sorted((min(numbers), name) for name, numbers in months.items() if len(numbers) == 1)
    return "name,month_number\n" + "".join(f"{name},{number}\n" for number, name in rows)


if __name__ == "__main__":
    SEED_PATH.write_text(generate_month_names(), encoding="utf-8")
