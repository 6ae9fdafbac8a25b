# Each target sets up the virtual environment that it needs.
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: demo run setup test process-test check browser-test bench soak pictures
.PRECIOUS: $(VENV)/has-%

demo: $(VENV)/has-demo
	$(BIN)/portside demo $(ARGS)

run: $(VENV)/has-bot
	$(BIN)/portside run

setup: $(VENV)/has-bot
	$(BIN)/portside setup

test: $(VENV)/has-test
	$(BIN)/pytest -n auto $(ARGS)

process-test: $(VENV)/has-test
	$(BIN)/pytest -n auto -m process $(ARGS)

check: $(VENV)/has-check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -q -m mypy tests/test_secret_types.py
	$(BIN)/lint-imports

browser-test: $(VENV)/has-check
	$(BIN)/pytest -n auto -m browser

bench: $(VENV)/has-bench
	$(BIN)/python -m benchmarks $(ARGS)

soak: $(VENV)/has-test
	$(BIN)/python -m tests.bot.walk
	$(BIN)/python -m tests.bot.fortnight
	$(BIN)/python -m tests.soak.games $(ARGS)

pictures: $(VENV)/has-test
	$(BIN)/python -m tools.doc_pictures

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-%: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable ".$(if $(filter bot,$*),,[$*])"
	@echo > $@
