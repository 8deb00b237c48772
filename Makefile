PYTHON ?= $(if $(filter Windows_NT,$(OS)),py -,python)$(shell cat .python-version)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: play test lint bench

play: .venv/game-installed
	@$(BIN)/textworld play $(STORY)

test: .venv/tools-installed
	$(BIN)/pytest -q -n auto

lint: .venv/tools-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/tools-installed
	$(BIN)/python -m benchmarks

.venv/game-installed: pyproject.toml
	@echo "Setting up in .venv. This takes a minute or two, once." >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --editable . >&2
	@$(BIN)/python -m compileall -q textworld >&2
	@touch $@

.venv/tools-installed: .venv/game-installed
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@touch $@
