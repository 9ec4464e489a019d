# Every target does its own set-up. `run` and `test` need only Python 3.11 or later.
# .venv and .venv-dev both run this checkout, compiled whenever `compile` is up to date.

PYTHON ?= python3
BIN := .venv-dev/bin
# pip is told to compile no bytecode, so Python must keep what it compiles.
unexport PYTHONDONTWRITEBYTECODE
# One more than there are cores, since the browser's and the server's tests spend time waiting.
WORKERS ?= $(shell $(PYTHON) -c 'import os; print(min(8, os.cpu_count() + 1))')
PYTEST = pytest -q -n $(WORKERS) --dist worksteal
# Docstrings do not survive compiling, and the two builds must play alike.
BOTH_BUILDS := src tests/playthroughs
# Between them, these use every library that Midway names.
ON_LOWEST := tests/cli tests/envs tests/formats tests/lab tests/cards/test_xlsx.py tests/test_surface.py \
	tests/server/test_tables.py tests/server/test_two_servers.py tests/server/test_pages.py

.PHONY: run compile test test-some test-rest test-lowest lint format generated screenshots
.PHONY: bench bench-coach bench-decks bench-tables bench-taps browser tools python

run: python
	@exec $(PYTHON) -m scripts.run $(ARGS)

compile: tools
	@$(BIN)/python -m compiling

test: compile browser
	MIDWAY_BUILD=source $(BIN)/pytest -q $(BOTH_BUILDS)
	$(BIN)/$(PYTEST) --part usual tests README.md docs $(ARGS)

test-some: tools
	$(BIN)/pytest -q $(ARGS)

test-rest: compile browser
	$(BIN)/python scripts/programs.py --all
	$(BIN)/$(PYTEST) --part rest --compiled tests
	MIDWAY_BUILD=source $(BIN)/$(PYTEST) tests/conformance

test-lowest: compile
	@$(PYTHON) -m scripts.lowest
	.venv-lowest/bin/$(PYTEST) --compiled -m 'not slow' $(ON_LOWEST)

lint: tools node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python scripts/schemas.py | node scripts/declarations.js
	npm run --silent lint

format: tools node_modules/.package-lock.json
	$(BIN)/ruff check --fix --select I
	$(BIN)/ruff format
	npm run --silent format

generated: tools
	$(BIN)/python scripts/playthroughs.py
	$(BIN)/python scripts/phrasebook.py
	$(BIN)/python scripts/observations.py
	$(BIN)/python scripts/rules.py

screenshots: browser
	$(BIN)/python -m scripts.screenshots

bench: compile
	$(BIN)/pip install --quiet -c constraints.txt pygame-ce rlcard
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/envs.py
	$(BIN)/python benchmarks/commands.py

bench-coach: compile
	$(BIN)/python benchmarks/calibration.py danger-park
	$(BIN)/python benchmarks/calibration.py parkscape --seed 2027
	$(BIN)/python benchmarks/calibration.py danger-noodle --games 8000

bench-decks: compile
	$(BIN)/python benchmarks/decks.py
	$(BIN)/python benchmarks/house_rules.py

bench-tables: compile
	npm install --prefix benchmarks/peer --no-package-lock --no-audit --no-fund
	$(BIN)/python -m benchmarks.tables
	$(BIN)/python -m benchmarks.kills

bench-taps: compile browser
	$(BIN)/python -m benchmarks.taps

browser: tools
	@$(BIN)/python scripts/programs.py

tools: python
	@$(PYTHON) -m scripts.environment

python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Midway needs Python 3.11 or later: try make PYTHON=python3.11")'

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
