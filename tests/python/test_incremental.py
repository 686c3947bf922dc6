"""An incremental build reuses stored results only where they equal those of a full refresh."""

import json
import shutil

import numpy as np
import pandas as pd
from updates import generate_new_reviews, save_reviews
from warehouses import (
    NEGATIVE_WORDS,
    NEUTRAL_WORDS,
    POSITIVE_WORDS,
    ROOT,
    Warehouse,
    assert_same_results,
    generate_reviews,
)

# The tables that read incremental models. test_source_model compares all the others too.
PUBLIC_TABLES = [
    "reviews",
    "rejected_reviews",
    "review_scores",
    "review_predictions",
    "review_topics",
]
LABELS = ["tokens", "scores", "predictions", "topics"]
INCREMENTAL_TABLES = [f"intermediate.int_text_{label}" for label in LABELS]
SEEDS = ["resource_type:seed", "path:models/staging/pretrained"]
SELECTION = ["--select", *(f"+{table}" for table in PUBLIC_TABLES), "--exclude", *SEEDS]
SELECTION += ["--indirect-selection", "empty"]


def change_reviews(reviews, random):
    reviews = reviews.sample(frac=0.9, random_state=random).reset_index(drop=True)
    edited, swapped, rerated = random.choice(len(reviews), (3, 10), replace=False)
    reviews = reviews.fillna({"text": "Good."})
    reviews.loc[edited, "text"] += " Not " + random.choice(POSITIVE_WORDS + NEGATIVE_WORDS) + "!"
    reviews.loc[swapped, "text"] = reviews.text.sample(10, random_state=random).to_numpy()
    reviews.loc[edited[0], "text"] = None
    reviews.loc[rerated, "stars"] = random.integers(1, 6, 10)
    return pd.concat(
        [reviews, generate_new_reviews(30, seed=random.integers(10**6))], ignore_index=True
    )


def make_setting_changes(directory, model, random):
    """Return functions that give new settings. A file's contents change, and its path doesn't."""

    def write_file(name, lines):
        (directory / name).write_text("\n".join(lines))
        return directory / name

    def generate_values():
        return [
            f"{word},{random.integers(1, 4)}" for word in random.choice(NEUTRAL_WORDS, 3, False)
        ]

    def generate_topics():
        return [f"{word},{word}" for word in random.choice(NEUTRAL_WORDS, 3, False)]

    return [
        lambda: {"custom_words": write_file("words.csv", generate_values())},
        lambda: {"lexicons": {"mine": write_file("lexicon.csv", generate_values())}},
        lambda: {"topics": write_file("topics.csv", generate_topics())},
        lambda: {"model": model, "random_seed": int(random.integers(99)), "max_topic_words": 8000},
        lambda: {"model": None, "film_terms": True},
    ]


def test_each_rebuild_equals_a_fresh_build(shared_warehouse, tmp_path):
    """The rebuilds use several batches, and the fresh builds use one."""
    random = np.random.default_rng(0)
    changes = make_setting_changes(tmp_path, shared_warehouse.path, random)
    reviews = generate_reviews(300)
    settings = {"reviews": save_reviews(reviews, tmp_path), "model": shared_warehouse.path}
    for change in changes[:3]:
        settings |= change()
    empty = Warehouse(tmp_path / "empty").build("--select", *SEEDS, **settings)
    warehouse = Warehouse(tmp_path / "rebuilt", copy_of=empty)
    warehouse.build(*SELECTION, **settings, batch_size=120)
    assert "Computed 67% of the scores" in warehouse.log
    reuse_outcomes = set()

    for week, change in enumerate(random.permutation(changes)):
        reviews = change_reviews(reviews, random)
        settings |= {"reviews": save_reviews(reviews, tmp_path), **change()}

        warehouse.build(*SELECTION, **settings, batch_size=200)

        assert warehouse.get_reuse_counts()["tokens"] > 200
        fresh = Warehouse(tmp_path / f"week{week}", copy_of=empty).build(*SELECTION, **settings)
        assert_same_results(warehouse, fresh, PUBLIC_TABLES + INCREMENTAL_TABLES, ["row_id"])
        reuse_outcomes |= {
            (label, label in warehouse.get_reuse_counts())
            for label in ["scores", "predictions", "topics"]
        }
    assert len(reuse_outcomes) == 6, (
        "Each of the three should be reused in some builds, and recomputed in others."
    )


def test_stored_rows_are_reused_until_a_full_refresh(warehouse_copy, shared_warehouse):
    warehouse_copy.execute("update intermediate.int_text_scores set score = 99")

    warehouse_copy.build("--select", "int_text_scores")
    assert set(warehouse_copy.query("from review_scores").score) == {99}

    warehouse_copy.build("--select", "int_text_scores", "--full-refresh")
    assert warehouse_copy.get_reuse_counts() == {}
    assert_same_results(warehouse_copy, shared_warehouse, ["review_scores"])


def test_an_edit_recomputes_only_the_models_that_it_affects(warehouse_copy):
    project = warehouse_copy.directory / "project"
    for directory in ["macros", "models", "seeds"]:
        shutil.copytree(ROOT / directory, project / directory)
    shutil.copy(ROOT / "dbt_project.yml", project)
    macro = project / "macros/scoring/score_matches.sql"
    macro.write_text(macro.read_text().replace("3e-11", "2e-11"))

    selection = [f"int_text_{label}" for label in LABELS[:3]]
    warehouse_copy.build_in_subprocess("--select", *selection, "--project-dir", project)

    assert warehouse_copy.get_reuse_counts() == {"tokens": 3000}


def test_dbt_retry_reuses_the_stored_rows(warehouse_copy, shared_warehouse):
    warehouse_copy.build_in_subprocess("--select", "int_text_scores")
    results_path = warehouse_copy.directory / "target/run_results.json"
    run_results = json.loads(results_path.read_text())
    for result in run_results["results"]:
        result["status"] = "error" if result["unique_id"].startswith("model.") else "success"
    results_path.write_text(json.dumps(run_results))

    assert warehouse_copy.run_dbt("retry") == 0, warehouse_copy.log

    assert warehouse_copy.get_reuse_counts() == {"scores": 3000}
    assert_same_results(warehouse_copy, shared_warehouse, ["review_scores"])


def test_texts_that_share_a_row_id_are_computed_once(warehouse_copy, shared_warehouse):
    warehouse_copy.execute("update intermediate.int_text_tokens set row_id = row_id // 7")

    warehouse_copy.build("--select", "int_text_scores", "--full-refresh", batch_size=1000)

    assert_same_results(warehouse_copy, shared_warehouse, ["review_scores"])


def test_a_partial_build_leaves_no_stale_rows(warehouse_copy):
    """The predictions run before the new texts have scores."""
    reviews = pd.concat([generate_reviews().iloc[5:], generate_new_reviews(20, seed=1)])
    settings = {
        "reviews": save_reviews(reviews, warehouse_copy.directory),
        "model": warehouse_copy.path,
    }
    warehouse_copy.build("--select", "+int_text_tokens", "int_text_predictions", **settings)

    warehouse_copy.build("--select", "+int_predictions", **settings)

    assert warehouse_copy.get_reuse_counts() == {
        "tokens": 3015,
        "scores": 2995,
        "predictions": 2995,
    }
    assert len(warehouse_copy.query("from intermediate.int_predictions")) == 3015
