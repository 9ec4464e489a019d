# Every target does its own set-up. `run` and `test` need only Python 3.11 or later.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
WEB := 'src/midway/web/**/*.{js,css,html}'

.PHONY: run test lint format generated

run: .venv/installed
	$(BIN)/midway serve $(ARGS)

test: .venv/installed-dev
	$(BIN)/python scripts/browser.py
	$(BIN)/pytest -q -n auto $(ARGS)

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python scripts/protocol_schema.py | npx json2ts --no-additionalProperties > src/midway/web/protocol.d.ts
	npx tsc
	npx prettier --check $(WEB)

format: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check --fix --select I
	$(BIN)/ruff format
	npx prettier --write --log-level warn $(WEB)

generated: .venv/installed
	$(BIN)/python scripts/playthroughs.py
	$(BIN)/python scripts/phrasebook.py

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Midway needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	@echo "Installing Midway into .venv ..."
	$(PIP) -e .
	touch $@

.venv/installed-dev: .venv/installed
	$(PIP) -e '.[dev]'
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
