"""Validates the corpus measures, which SQL aggregates into one row, with Great Expectations."""

import warnings

import pandas as pd

# Great Expectations imports PySpark if it is installed, though nothing here uses it.
warnings.filterwarnings("ignore", "PySpark does not yet fully support pandas")

import great_expectations as gx  # noqa: E402
from great_expectations.data_context.types import base  # noqa: E402
from great_expectations.expectations.core.expect_column_values_to_be_between import (  # noqa: E402
    ExpectColumnValuesToBeBetween,
)


def check_expectations(measures: pd.DataFrame, expectations: pd.DataFrame) -> pd.DataFrame:
    """Return `success` and `observed` for each expectation. A null measure always succeeds."""
    values = measures[expectations["measure"].unique()].astype("float64")
    context = gx.get_context(
        mode="ephemeral",
        project_config=base.DataContextConfig(
            store_backend_defaults=base.InMemoryStoreBackendDefaults(),
            analytics_enabled=False,
            progress_bars=base.ProgressBarsConfig(globally=False),
        ),
    )
    batch = context.data_sources.pandas_default.read_dataframe(values)

    def validate_range(measure: str, min_value: float, max_value: float) -> bool:
        expectation = ExpectColumnValuesToBeBetween(
            column=measure, min_value=min_value, max_value=max_value
        )
        return bool(batch.validate(expectation).success)

    ranges = expectations[["measure", "min_value", "max_value"]].itertuples(index=False)
    return expectations[["expectation"]].assign(
        success=[validate_range(*expected_range) for expected_range in ranges],
        observed=values.iloc[0][expectations["measure"]].to_numpy(),
    )
