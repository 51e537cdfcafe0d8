UV := $(or $(shell command -v uv),.tools/bin/uv)

.PHONY: run test check

run: $(UV)
	$(UV) run netwars $(ARGS)

test: $(UV)
	$(UV) run pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

check: $(UV) node_modules
	$(UV) run ruff check
	$(UV) run ruff format --check
	$(UV) run mypy
	$(UV) run lint-imports
	npx biome ci
	npx tsc

.tools/bin/uv:
	python3 -m venv .tools
	.tools/bin/pip install --quiet uv

node_modules: package-lock.json
	npm ci
	touch node_modules
