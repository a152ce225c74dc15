PYTHON ?= python3
BIN := .venv/bin
# Set-up writes to standard error and leaves standard input alone, so `echo ... | make run` works.
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test bench fit

run: .venv/.installed
	@$(BIN)/knownbug

test: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	$(BIN)/pytest -q -n auto

bench: .venv/.installed
	$(BIN)/python -m benchmarks.matching

# docs/contributing.md tells what each variable names.
fit: .venv/.installed-dev
	$(BIN)/python -m fitting.extraction $(EXPORTS)
	$(if $(NOTES),$(BIN)/python -m fitting.backports $(NOTES))
	$(BIN)/python -m fitting.matching $(if $(DB),--db $(DB)) $(CASES)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "knownbug needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	@echo "Installing knownbug into .venv ..." >&2
	@$(PIP) --editable . >&2 </dev/null
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	@$(PIP) --editable '.[dev]' >&2 </dev/null
	@touch $@ .venv/.installed
