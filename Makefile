# `make` sets up .venv and runs the workflow. Pass Snakemake's arguments as ARGS="...".
PYTHON_VERSION := $(shell cat .python-version)
PYTHON ?= python$(PYTHON_VERSION)
BIN := .venv/bin

.PHONY: run experiments test lint bench quality models pins

run: .venv/installed
	$(BIN)/snakemake --cores all $(ARGS)

experiments: .venv/installed
	$(BIN)/snakemake experiments --cores all $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/snakefmt --check Snakefile workflow/rules docs/examples
	$(BIN)/snakemake --lint

# DATA is the folder of real data sets that docs/performance.md describes; bench runs without it too.
DATA ?= $(EBMSUM_TEST_DATA)

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks.speed --data "$(DATA)" $(ARGS)

quality: .venv/installed-dev
	$(BIN)/python -m benchmarks.quality --data "$(DATA)" $(ARGS)

models: .venv/installed
	$(BIN)/snakemake collect_models sample_pos_tags link_chemicals_to_disorders \
		--cores all --config "ebm=$(DATA)/ebm" \
		"training={piboso: $(DATA)/piboso, lm_text: $(DATA)/lm-text/trials.jsonl.xz}"
	cp results/shipped/*.npz results/shipped/*.xz resources/models/
	cp results/shipped/*.tsv resources/lists/

COMPILE := uv pip compile pyproject.toml --quiet --upgrade --universal --no-header --no-annotate \
	--python-version $(PYTHON_VERSION)

pins:
	$(COMPILE) --output-file envs/requirements.txt
	$(COMPILE) --extra dev --extra slurm --constraints envs/requirements.txt --output-file envs/requirements-dev.txt
	{ sed '/- pip:$$/q' envs/environment.yaml; sed 's/^/      - /' envs/requirements.txt; } > envs/environment.new
	mv envs/environment.new envs/environment.yaml

.venv/installed: pyproject.toml envs/requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement envs/requirements.txt --editable .
	touch $@

.venv/installed-dev: .venv/installed envs/requirements-dev.txt
	$(BIN)/pip install --quiet --requirement envs/requirements-dev.txt
	touch $@
