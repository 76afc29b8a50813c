PYTHON ?= python3.11
CORES ?= all
BIN := .venv/bin

.PHONY: run test lint lock

# Run the sample. More arguments for Snakemake go in ARGS.
run: .venv/.installed
	$(BIN)/snakemake --cores $(CORES) $(ARGS)

test: .venv/.installed
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

lint: .venv/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/snakemake --lint

# Bring the pins into line with pyproject.toml. Needs uv.
lock:
	uv pip compile pyproject.toml --extra dev --extra encoder --extra spacy --extra slurm --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock

.venv/.installed: requirements.lock pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --requirement requirements.lock --editable .
	touch $@
