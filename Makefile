# Each target sets up what it needs. docs/contributing.md explains them.

.PHONY: run test setup lint test-rust test-frontend test-browser generate format
.NOTPARALLEL:

# The binary embeds this build, so that build.rs needn't make a second.
export PANSY_FRONTEND_DIST := $(CURDIR)/frontend/dist
SPA := frontend/dist/index.html
FRONTEND := frontend/node_modules/.package-lock.json
BROWSER := tests/e2e/node_modules/.package-lock.json

run:
	scripts/setup
	$(MAKE) $(SPA)
	cargo run --release --locked

test: setup lint test-frontend test-rust test-browser

setup:
	scripts/setup test

lint: $(SPA) $(BROWSER)
	cargo fmt --check
	shellcheck scripts/* .ci/run
	npm --prefix frontend run lint
	npm --prefix frontend run check:api
	npm --prefix frontend run typecheck
	cargo clippy --locked --all-targets -- -D warnings

test-frontend: $(FRONTEND)
	npm --prefix frontend test

# The tests mostly wait, so more of them run at once than a small machine has cores.
test-rust: $(SPA)
	scripts/with-postgres cargo test --locked -- --test-threads=4

# `cargo test` builds the binary too, with the features that the Rust tests built it with.
test-browser: $(SPA) $(BROWSER)
	cargo test --locked --no-run
	npm --prefix tests/e2e test

generate: $(SPA)
	cargo run --locked --quiet -- openapi > openapi.yaml.new
	mv openapi.yaml.new openapi.yaml
	npm --prefix frontend run generate

format: $(FRONTEND)
	cargo fmt
	npm --prefix frontend run format

%/node_modules/.package-lock.json: %/package-lock.json
	npm --prefix $* ci --include=dev --no-audit --no-fund

$(SPA): $(FRONTEND) frontend/index.html frontend/vite.config.ts $(shell find frontend/src frontend/public)
	npm --prefix frontend run build
