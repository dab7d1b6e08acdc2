PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: run test check bench

# make run ARGS=--lan
run: .venv/game
	$(BIN)/twentyfour serve $(ARGS)

test: check
	$(BIN)/python scripts/get_browser.py
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

check: .venv/checks node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx tsc
	npx biome ci --error-on-warnings

bench: .venv/checks
	$(INSTALL) --editable '.[bench]'
	for name in solver practice bots fairness load; do $(BIN)/python -m benchmarks.$$name || exit; done

$(BIN)/python:
	sh scripts/make_venv.sh $(PYTHON)

.venv/game: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

.venv/checks: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	@# For the test that installs the wheel afresh, so that it needs no network.
	$(BIN)/python -m pip wheel --quiet --constraint constraints.txt --wheel-dir .venv/wheels . hatchling
	touch $@ .venv/game

node_modules/.package-lock.json: package.json package-lock.json
	command -v npm >/dev/null || sh scripts/debian_install.sh nodejs npm
	npm ci --no-audit --no-fund
