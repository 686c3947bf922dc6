"""starwords outside its checkout: as a wheel, and as a package of another dbt project."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import venv

import duckdb
import pandas as pd
import pytest
import yaml
from packaging.specifiers import SpecifierSet
from warehouses import BIN, CLEAN_CSV, ROOT, require_program


def run_command(*command, cwd):
    environment = {
        name: value
        for name, value in os.environ.items()
        if name not in ("PYTHONPATH", "STARWORDS_WAREHOUSE")
    }
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def list_files(package):
    return sorted(file for file in package.rglob("*") if "__pycache__" not in file.parts)


def test_wheel_builds_scores_and_reports_in_a_new_environment(tmp_path):
    require_program("npm")
    run_command(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, cwd=ROOT)
    venv.create(tmp_path / "venv", with_pip=True)
    pins = ["--constraint", ROOT / "requirements/base.txt"]
    run_command(tmp_path / "venv/bin/pip", "install", *pins, *tmp_path.glob("*.whl"), cwd=tmp_path)
    [package] = tmp_path.glob("venv/lib/*/site-packages/starwords")
    installed = list_files(package)
    directory = tmp_path / "Jo's reviews"
    directory.mkdir()
    shutil.copy(CLEAN_CSV, directory)
    starwords = tmp_path / "venv/bin/starwords"

    readers = {"csv": pd.read_csv, "parquet": pd.read_parquet}
    readers["xlsx"] = lambda path: pd.read_excel(path, engine="openpyxl")
    readers["jsonl"] = lambda path: pd.read_json(path, lines=True)
    for extension, read in readers.items():
        run_command(
            starwords, "score", "--file", "clean.csv", "--out", f"scored.{extension}", cwd=directory
        )
        labels = read(directory / f"scored.{extension}")["predicted_sentiment"]
        assert (len(labels), *labels[:2]) == (12, "positive", "negative")
    findings = run_command(starwords, "build", "clean.csv", cwd=directory)
    scores = json.loads(run_command(starwords, "score", "--json", "Great kettle", cwd=directory))[
        "scores"
    ]
    run_command(starwords, "report", "--out", "site", cwd=directory)
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    example_output = run_command(tmp_path / "venv/bin/python", "-c", example, cwd=directory)

    assert "Reviews: 12." in " ".join(findings.split())
    assert str(directory / "warehouse.duckdb") in findings
    assert scores["afinn"] == 3
    assert "positive_probability" in example_output
    assert "star_effect" in example_output
    assert (directory / "site/index.html").is_file()
    assert list_files(package) == installed


def test_another_dbt_project_refs_the_public_tables(tmp_path):
    repository = _create_repository(tmp_path / "starwords.git")
    host_path = tmp_path / "shop"
    settings = {"reviews_model": "reviews", "host_var": 1}
    project = {"name": "shop", "profile": "shop", "vars": settings}
    project["models"] = {"+materialized": "view"}
    output = {"type": "duckdb", "path": "shop.duckdb"}
    for name, content in {
        "dbt_project.yml": project,
        "profiles.yml": {"shop": {"target": "dev", "outputs": {"dev": output}}},
        "packages.yml": {"packages": [{"git": repository.as_uri(), "revision": "v1"}]},
        # The first two names collide with starwords' models.
        "models/stg_reviews.sql": "select 'Great, great' as body, 5 as rating, 'a' as review_id",
        "models/reviews.sql": "from {{ ref('stg_reviews') }} union all values ('Awful', 1, 'b')",
        "models/afinn.sql": "from {{ ref('starwords', 'review_scores') }} where scorer = 'afinn'",
    }.items():
        (host_path / name).parent.mkdir(parents=True, exist_ok=True)
        (host_path / name).write_text(content if isinstance(content, str) else yaml.dump(content))

    run_command(BIN / "dbt", "deps", "--no-send-anonymous-usage-stats", cwd=host_path)
    build = [BIN / "dbt", "build", "--no-send-anonymous-usage-stats"]
    with duckdb.connect(host_path / "shop.duckdb") as database:
        database.execute(
            "create schema main_starwords; create table main_starwords.findings (a int)"
        )
    with pytest.raises(AssertionError, match=r"would replace main_starwords\.findings,"):
        run_command(*build, cwd=host_path)
    with duckdb.connect(host_path / "shop.duckdb") as database:
        database.execute("alter table main_starwords.findings rename to my_findings")
    log = run_command(*build, cwd=host_path)

    assert "warning" not in log.lower()
    with duckdb.connect(host_path / "shop.duckdb", read_only=True) as database:
        afinn_scores = database.sql("select review_id, score from afinn order by all").fetchall()
        tables = database.sql("select table_name from duckdb_tables where schema_name = 'main'")
        status = database.sql("select is_complete from main_starwords.build_status").fetchall()
        assert afinn_scores == [("a", 6), ("b", -3)]
        assert tables.fetchall() == []
        assert status == [(True,)]
        assert database.sql("from main_starwords.my_findings").columns == ["a"]


@pytest.mark.parametrize("version", [10, 11])
def test_npm_accepts_the_lock_file(tmp_path, version):
    for name in ["package.json", "package-lock.json", ".npmrc"]:
        shutil.copy(ROOT / "reports" / name, tmp_path)

    npm_output = run_command(
        require_program("npx"), "--yes", f"npm@{version}", "ci", "--dry-run", cwd=tmp_path
    )

    assert "add @evidence-dev/evidence" in npm_output
    assert '"resolved"' not in (tmp_path / "package-lock.json").read_text()


@pytest.mark.parametrize("minor", range(10, 15))
def test_make_accepts_only_supported_python_versions(tmp_path, minor):
    for name in ["Makefile", "pyproject.toml"]:
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "requirements", tmp_path / "requirements")
    python = tmp_path / "python"
    fake_script = f"import sys; sys.version_info = (3, {minor}, 0); exec(sys.argv[2])"
    python.write_text(f"#!{sys.executable}\n{fake_script}")
    python.chmod(0o755)
    supported = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"]

    make = [require_program("make"), "--dry-run", "build", f"PYTHON=no-such-python {python}"]
    result = subprocess.run(make, cwd=tmp_path, capture_output=True, text=True)

    is_supported = f"3.{minor}" in SpecifierSet(supported)
    assert (f"{python} -m venv" in result.stdout) == is_supported
    assert ("needs Python 3.11, 3.12 or 3.13" in result.stderr) != is_supported


def _create_repository(path):
    """The working tree as a git repository, so that the test includes uncommitted changes."""
    git = [require_program("git"), "--git-dir", path, "--work-tree", ROOT]
    run_command("git", "init", "--bare", path, cwd=ROOT)
    run_command(*git, "add", "--all", cwd=ROOT)
    run_command(
        *git,
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
        "commit",
        "-m",
        "v1",
        cwd=ROOT,
    )
    run_command(*git, "tag", "v1", cwd=ROOT)
    return path
