# The first of these in pyproject.toml's range is used. To choose: make PYTHON=/path/to/python
PYTHON ?= python3 python3.13 python3.12 python3.11
IS_SUPPORTED := -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' 2>/dev/null
SUPPORTED_PYTHON = $(shell for python in $(PYTHON); do $$python $(IS_SUPPORTED) && echo $$python && break; done)
NO_PYTHON_MESSAGE = starwords needs Python 3.11, 3.12 or 3.13. Install one, or name it: make PYTHON=/path/to/python
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
COMPILE := uv pip compile pyproject.toml --quiet --no-header --no-annotate --universal --python-version 3.11
# With the default threshold, garbage collection of sqlfluff's parse trees takes minutes.
SQLFLUFF := $(BIN)/python -c 'import gc; gc.set_threshold(100_000); from sqlfluff.cli.commands import cli; cli()'

.PHONY: build report test pytest lint bench lock

# make build [ARGS='reviews.csv' or ARGS=--sample]. With neither, a warehouse keeps its stored reviews.
build: .venv/.installed
	$(BIN)/starwords build $(ARGS)

report: .venv/.installed
	$(BIN)/starwords report

# sqlfluff is single-threaded, so it runs in parallel with the tests.
test: .venv/.installed-dev
	$(MAKE) --jobs 2 lint pytest

pytest: .venv/.installed-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: .venv/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	nice $(SQLFLUFF) lint models analyses tests

# make bench REVIEWS=reviews.parquet [ARGS='--count 1000000 scoring']
bench: .venv/.installed-bench
	$(BIN)/python -m benchmarks $(ARGS) $(if $(REVIEWS),--reviews "$(REVIEWS)")

lock:
	$(COMPILE) --all-extras -o requirements/dev.txt
	$(COMPILE) --constraint requirements/dev.txt -o requirements/base.txt

.venv/.installed: requirements/base.txt pyproject.toml
	$(if $(shell $(BIN)/python $(IS_SUPPORTED) && echo yes),,$(or $(SUPPORTED_PYTHON),$(error $(NO_PYTHON_MESSAGE))) -m venv --clear .venv)
	$(PIP) --no-deps -r requirements/base.txt -e .
	touch $@

.venv/.installed-%: requirements/%.txt .venv/.installed
	$(PIP) -r $<
	touch $@
