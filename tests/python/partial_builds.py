"""Builds only the models that a test reads, in a copy of a warehouse that has the static tables."""

import pytest
from warehouses import CLEAN_CSV, Warehouse, build_once

# These nodes depend on no review and no setting.
STATIC_NODES = ["resource_type:seed", "stg_pretrained_terms", "stg_pretrained_texts"]
# These depend on no review, but on the settings `lexicons` and `custom_words`.
LEXICON_MODELS = [
    "stg_user_lexicon_lines",
    "stg_lexicon_entries",
    "int_lexicon_terms",
    "int_expressions",
    "int_scorers",
    "int_scorer_terms",
    "int_term_variants",
    "int_anchors",
]


@pytest.fixture(scope="session")
def build_models(tmp_path_factory):
    """A function that builds `models` and their ancestors in a new warehouse, and returns it."""

    def build_template(warehouse):
        selection = [f"+{node}" for node in STATIC_NODES + LEXICON_MODELS]
        return warehouse.build("--indirect-selection", "empty", "-s", *selection, reviews=CLEAN_CSV)

    template = build_once(tmp_path_factory, "template", build_template)

    def build_models(models, reviews, studies=False, **settings):
        warehouse = Warehouse(tmp_path_factory.mktemp("partial"), copy_of=template)
        reviews_path = warehouse.directory / "Jo's reviews.parquet"  # The apostrophe tests quoting.
        reviews.to_parquet(reviews_path, index=False)
        has_default_lexicons = not settings.keys() & {"lexicons", "custom_words"}
        exclusion = STATIC_NODES + (LEXICON_MODELS if has_default_lexicons else [])
        exclusion += [] if studies else ["path:models/studies"]
        return warehouse.build(
            *["--select", *(f"+{model}" for model in models), "--exclude", *exclusion],
            *["--indirect-selection", "empty"],
            reviews=reviews_path,
            **settings,
        )

    return build_models
