PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt --editable
APPLICATIONS := $(BIN)/python -m benchmarks.applications --langfair .venv/langfair/bin/python

.PHONY: demo test test-quick lint bench bench-applications models constraints clean

demo: .venv/installed
	$(BIN)/evengate demo

# The tests start hundreds of processes, and not every machine lets Python keep its bytecode.
test: .venv/installed-dev
	$(BIN)/python -m compileall -q gateway probes detectors
	$(BIN)/pytest --quiet --numprocesses 4 --dist loadgroup

# Leaves out the tests that start a process or a server, load a model, or compute for seconds.
test-quick: .venv/installed-dev
	$(BIN)/pytest --quiet --numprocesses 2 --dist loadgroup -m 'not slow'

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# It needs nginx, wrk and redis-server, and a machine that is doing nothing else.
bench: .venv/installed-dev .venv/litellm/bin/litellm .venv/langfair/installed
	$(BIN)/python -m compileall -q gateway probes detectors
	$(BIN)/python -m benchmarks.peers --litellm .venv/litellm/bin/litellm
	$(BIN)/python -m benchmarks.mirror
	$(APPLICATIONS)

# Planted biases, with Evengate and with LangFair, which downloads an embedding model and NLTK's tokenizer.
bench-applications: .venv/installed-dev .venv/langfair/installed
	$(APPLICATIONS)

# Adds torch and transformers. Without them, `make test` skips the tests of the neural detectors.
models: .venv/installed-models

# Pins what the venv holds now, by name and version only.
constraints:
	$(BIN)/pip list --format freeze --exclude evengate --exclude pip --exclude setuptools | sed 's/+.*//' > constraints.txt

clean:
	rm -rf .venv dist

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Evengate needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[dev]'
	@touch $@ .venv/installed

.venv/installed-models: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[dev,models]'
	@touch $@ .venv/installed-dev .venv/installed

.venv/litellm/bin/litellm: | $(BIN)/pip
	$(PYTHON) -m venv .venv/litellm
	.venv/litellm/bin/pip install --quiet 'litellm[proxy]==1.108.22'

# LangFair needs NumPy 1, with which the newest pyarrow does not load.
.venv/langfair/installed: | $(BIN)/pip
	$(PYTHON) -m venv .venv/langfair
	.venv/langfair/bin/pip install --quiet langfair==0.8.0 torch==2.13.0 pyarrow==21.0.0
	@touch $@
