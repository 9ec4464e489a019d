# Every target does its own set-up. `run` and `test` need only Python 3.11 or later.
# .venv holds the compiled package, and .venv-dev the tools and the source itself, interpreted.

PYTHON ?= python3
BIN := .venv-dev/bin
INSTALL := -m pip install --quiet --disable-pip-version-check -c constraints.txt
SOURCES := $(shell find src/midway -type f ! -name '*.pyc' ! -name '*.d.ts')
WEB := 'src/midway/web/**/*.{js,css,html}'
# The tools of .venv-dev, on the package in .venv.
COMPILED = PYTHONPATH="$$(echo "$$PWD"/.venv/lib/python*/site-packages)"
BOTH_BUILDS := tests/playthroughs tests/conformance
# One more than there are cores, since the browser's and the server's tests spend time waiting.
WORKERS ?= $(shell $(PYTHON) -c 'import os; print(min(8, os.cpu_count() + 1))')

.PHONY: run test test-interpreted test-source programs bench bench-decks bench-tables lint format generated screenshots python

run: .venv/installed
	.venv/bin/midway serve $(ARGS)

test: .venv/installed programs test-interpreted
	$(COMPILED) $(BIN)/pytest -q -n $(WORKERS) --dist worksteal --durations 5 --compiled=$$(echo .venv/wheel/*.whl) tests README.md docs

test-interpreted: .venv-dev/installed
	$(BIN)/pytest -q -n auto src $(BOTH_BUILDS)

test-source: programs
	$(BIN)/pytest -q -n auto $(ARGS)

programs: .venv-dev/installed
	$(BIN)/python scripts/programs.py

bench: .venv/installed .venv-dev/installed-bench
	$(COMPILED) $(BIN)/python benchmarks/speed.py
	$(COMPILED) $(BIN)/python benchmarks/envs.py
	.venv/bin/python benchmarks/commands.py

bench-decks: .venv/installed .venv-dev/installed
	$(COMPILED) $(BIN)/python benchmarks/decks.py

bench-tables: .venv/installed
	.venv/bin/python -m benchmarks.tables
	.venv/bin/python -m benchmarks.kills

lint: .venv-dev/installed node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python scripts/protocol_schema.py | npx json2ts --no-additionalProperties > src/midway/web/protocol.d.ts
	npx tsc
	npx prettier --check $(WEB)

format: .venv-dev/installed node_modules/.package-lock.json
	$(BIN)/ruff check --fix --select I
	$(BIN)/ruff format
	npx prettier --write --log-level warn $(WEB)

generated: .venv-dev/installed
	$(BIN)/python scripts/playthroughs.py
	$(BIN)/python scripts/phrasebook.py
	$(BIN)/python scripts/observations.py

screenshots: programs
	$(BIN)/python -m scripts.screenshots

python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Midway needs Python 3.11 or later: try make PYTHON=python3.11")'

.venv/installed: pyproject.toml setup.py constraints.txt $(SOURCES) | python
	$(PYTHON) -m venv .venv
	@echo "Installing Midway into .venv. Compiling it takes a few minutes, once ..."
	rm -rf build .venv/wheel
	.venv/bin/python -m pip wheel --quiet --disable-pip-version-check --no-deps -w .venv/wheel .
	.venv/bin/python -m pip uninstall --quiet --quiet --yes midway
	.venv/bin/python $(INSTALL) .venv/wheel/*.whl
	@.venv/bin/midway --version
	touch $@

.venv-dev/installed: pyproject.toml constraints.txt | python
	$(PYTHON) -m venv .venv-dev
	$(BIN)/python $(INSTALL) -e '.[dev]'
	touch $@

.venv-dev/installed-bench: .venv-dev/installed
	$(BIN)/python $(INSTALL) pygame-ce rlcard
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
