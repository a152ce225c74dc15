PYTHON ?= python3
BIN := .venv/bin
# Set-up writes to standard error and leaves standard input alone, so `echo ... | make run` works.
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# pip compiles what it installs, but not an editable project. Without this, commands start more slowly.
COMPILE := $(BIN)/python -m compileall -q bot knowledge migrations >&2

.PHONY: run test bench fit system-packages

run: .venv/.installed
	@$(BIN)/knownbug

test: .venv/.installed-dev system-packages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	$(BIN)/pytest -q -n auto

bench: .venv/.installed
	$(BIN)/python -m benchmarks.matching

# docs/design.md tells what each variable names.
fit: .venv/.installed-dev
	$(BIN)/python -m fitting.extraction $(EXPORTS)
	$(if $(NOTES),$(BIN)/python -m fitting.backports $(NOTES))
	$(BIN)/python -m fitting.matching $(if $(DB),--db $(DB)) $(CASES)

# The tests serve a git repository, and draw and read screenshots.
system-packages:
	@{ command -v git && command -v tesseract && fc-list | grep DejaVuSansMono; } >/dev/null 2>&1 \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -qq --yes git tesseract-ocr fontconfig fonts-dejavu-core; } \
		|| { echo "The tests need git, Tesseract and the DejaVu fonts. Install them." >&2; exit 1; }

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "knownbug needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	@echo "Installing knownbug into .venv ..." >&2
	@$(PIP) --editable . >&2 </dev/null
	@$(COMPILE)
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	@$(PIP) --editable '.[dev]' >&2 </dev/null
	@$(COMPILE)
	@touch $@ .venv/.installed
