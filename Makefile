PYTHON ?= python3
BIN := .venv/bin
# Many tests start a Python of their own, which would otherwise compile the game anew.
unexport PYTHONDONTWRITEBYTECODE
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
BENCHMARKS := solver parsers stalls operations bots championship fairness kills load site

.PHONY: run test check bench site test-platforms app app-windows

# make run ARGS=--lan
run: .venv/game
	$(BIN)/twentyfour serve $(ARGS)

# make test ARGS='-m ""' also runs the tests marked slow, as CI does.
test: check site
	$(BIN)/python scripts/get_browser.py
	@# Three on two cores, since a browser's test spends part of its time waiting for frames.
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

check: .venv/checks node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.write_schema --check
	@# The slow ones, side by side.
	$(BIN)/mypy & npx tsc && npx tsc --project scripts/site; page=$$?; wait $$! && exit $$page
	node scripts/check_layers.js src/twentyfour/web
	node scripts/oldest_browsers/check.js src/twentyfour/web
	npx biome ci --error-on-warnings

bench: .venv/checks node_modules/.package-lock.json
	$(INSTALL) --editable '.[bench]'
	for name in $(BENCHMARKS); do $(BIN)/python -m benchmarks.$$name || exit; done

# WebKit, Firefox and Windows Python. It takes minutes, so `make test` leaves it out.
test-platforms: .venv/checks node_modules/.package-lock.json
	$(INSTALL) --editable '.[platforms]'
	scripts/test_platforms.sh

# The game as plain files for any static host. make site PROGRAMS='dist/*.zip' also offers those programs.
site: .venv/game node_modules/.package-lock.json
	$(BIN)/python -m scripts.site.build $(PROGRAMS)

# The program for people with no Python, for this system; and for Windows, under Wine.
app: .venv/game
	$(INSTALL) --editable '.[app]'
	$(BIN)/python scripts/build_app.py

app-windows: .venv/game
	scripts/windows_python.sh scripts/build_app.py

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
