# Each target does its own set-up. `make run ARGS="--host 0.0.0.0"` passes options on.

NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$name && break; done)
BIN := .venv/bin
PYTEST := $(BIN)/python -m pytest -n 2 --dist loadfile
EXTRAS := import tomllib; project = tomllib.load(open("pyproject.toml", "rb"))["project"]; \
	print(*sum(project["optional-dependencies"].values(), []), sep="\n")
# Named exactly, so that pip takes this release's CPU build wherever it is offered one.
TORCH := torch==2.13.0

.PHONY: run test test-postgres lint bench screenshots browser

run: .venv/.run
	$(BIN)/python manage.py serve $(ARGS)

test: lint browser
	$(PYTEST) $(ARGS)

# The site's tests again, on a throwaway PostgreSQL. tests/hosting starts one for itself.
test-postgres: .venv/.test
	$(BIN)/python -m tests.support.postgres $(PYTEST) tests/site $(ARGS)

# These checks load the settings, and must not touch anyone's real matches.
lint: export GIN_DATA_DIR := .data/lint
lint: export DATABASE_URL :=
lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djhtml --tabwidth 2 --check templates
	$(BIN)/djlint templates
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python manage.py makemigrations --check --dry-run

bench: .venv/.test
	$(BIN)/python -m tests.benchmarks $(ARGS)

screenshots: browser
	$(BIN)/python -m tests.browser.screenshots $(ARGS)

browser: .venv/.test
	@if command -v chromium >/dev/null; then :; \
	elif [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null && apt-get update -q && \
		DEBIAN_FRONTEND=noninteractive apt-get install -qy chromium; then :; \
	else $(BIN)/python -m playwright install chromium; fi

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Python 3.11 or later is needed, and was not found."; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.run: requirements.txt | $(BIN)/pip
	$(BIN)/python -m pip install -q -r requirements.txt
	@touch $@

# The extras without the project itself, so that the checkout is the only copy of the code.
.venv/.test: pyproject.toml .venv/.run
	$(BIN)/python -c '$(EXTRAS)' > .venv/extras.txt
	$(BIN)/python -m pip install -q -r .venv/extras.txt $(TORCH)
	@touch $@
