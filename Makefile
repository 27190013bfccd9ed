# Each target does its own set-up. `make run ARGS="--host 0.0.0.0"` passes options on.

NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$name && break; done)
BIN := .venv/bin
# See tests/conftest.py for the groups and their order.
PYTEST := $(BIN)/python -m pytest -n 2 --dist loadgroup --no-loadscope-reorder
INSTALL := $(BIN)/python -m pip install -q -c constraints.txt
# Lists some extras without the project itself, so that the checkout is the only copy of the code.
EXTRAS := $(BIN)/python -c 'import sys, tomllib; \
	extras = tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]; \
	print(*(line for name in sys.argv[1:] for line in extras[name]), sep="\n")'
# The tests start Python dozens of times, and each would compile the site afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: catalogue run check test test-all test-postgres test-train lint lock bench screenshots \
	chromium browser

run: .venv/.run
	$(BIN)/python manage.py serve $(ARGS)

check: lint
	$(PYTEST) --ignore=tests/browser --ignore=tests/hosting -m "not slow" $(ARGS)

# A third worker uses the time for which the others wait on a server or a browser.
test: lint chromium
	$(PYTEST) -n 3 --ignore=tests/hosting -m "not other_browsers" $(ARGS)

test-all: lint browser
	$(PYTEST) -n 3 $(ARGS)
	$(MAKE) test-postgres
	$(MAKE) test-train

# The site's tests again, on a throwaway PostgreSQL. tests/hosting starts one for itself.
test-postgres: .venv/.test
	$(BIN)/python -m tests.support.postgres $(PYTEST) tests/site $(ARGS)

# Apart from the rest, because PyTorch is several GB on most Linux machines.
test-train: .venv/.train
	$(BIN)/mypy engine/train/*.py engine/tools/*.py
	$(BIN)/python -m pytest tests/train $(ARGS)

# Brings constraints.txt into line with the ranges. ARGS="--upgrade" also takes newer releases.
lock: | $(BIN)/pip
	$(BIN)/python -m pip install -q uv
	$(BIN)/uv pip compile -q requirements.txt pyproject.toml --all-extras --universal \
		--python-version 3.11 --no-annotate --custom-compile-command "make lock" \
		-o constraints.txt $(ARGS)

# These checks load the settings, and must not touch anyone's real matches.
catalogue lint test-train: export GIN_DATA_DIR := .data/lint
catalogue lint test-train: export DATABASE_URL :=
lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djhtml --tabwidth 2 --check templates
	$(BIN)/djlint templates
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python manage.py makemigrations --check --dry-run

# See docs/languages.md.
catalogue: .venv/.run
	$(BIN)/python manage.py catalogue $(LANGUAGE_CODE) $(ARGS)

bench: .venv/.test
	$(BIN)/python -m tests.benchmarks $(ARGS)

screenshots: chromium
	$(BIN)/python -m tests.browser.screenshots $(ARGS)

chromium: .venv/.test
	.ci/browsers

browser: .venv/.test
	.ci/browsers all

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Python 3.11 or later is needed, and was not found."; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.run: requirements.txt constraints.txt | $(BIN)/pip
	$(INSTALL) -r requirements.txt
	@touch $@

.venv/.test: pyproject.toml .venv/.run
	$(EXTRAS) test postgres > $@.txt
	$(INSTALL) -r $@.txt
	@touch $@

.venv/.train: .venv/.test
	$(EXTRAS) train > $@.txt
	$(INSTALL) -r $@.txt
	@touch $@
