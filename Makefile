# Every target builds what it needs in .venv/. See manual/contributing.md.
BIN := .venv/bin
READY := .venv/ready
export NO_MKDOCS_2_WARNING := true

.PHONY: serve site test lint bench fuzz weaken engines listings lock clean

serve: $(READY)
	$(BIN)/mkdocs serve $(ARGS)

site: $(READY)
	$(BIN)/mkdocs build --strict

test: lint
	$(BIN)/python -m compileall -q -x ours hanoi
	$(BIN)/python -m tools.chromium
	$(if $(ARGS),$(BIN)/pytest $(ARGS),$(BIN)/python -m tests.everything)

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/python -m tools.npx biome check
	$(BIN)/python -m tools.npx tsc

bench: site
	$(BIN)/python -m compileall -q -x ours hanoi
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tests.benchmarks $(ARGS)

fuzz: $(READY)
	$(BIN)/python -m tests.fuzz $(ARGS)

weaken: $(READY)
	$(BIN)/python -m tests.weakening $(ARGS)

engines: $(READY)
	$(BIN)/pytest -s tests/engines/test_smoke.py $(ARGS)

listings: $(READY)
	$(BIN)/pytest tests/listings/test_listings.py $(ARGS)

lock:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock

clean:
	rm -rf .venv site

$(READY): requirements.lock pyproject.toml
	python=$$(sh tools/find-python.sh) && "$$python" -m venv --clear .venv
	$(BIN)/python -m pip install --quiet --no-deps --requirement requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@
