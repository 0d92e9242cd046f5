SOLVERS := knights maze-runner moon-keys
RELEASES := a7da51d
CARGO ?= cargo
BIN := target/release
WEB := crates/grid-web
FUZZ := crates/grid-testkit/fuzz
BASELINES := $(SOLVERS:%=target/baseline/%)
# Narrows `bench`, `compare`, `scorecard` and `test-wine` to names that hold it, as in ONLY=knights.
ONLY ?=
# A folder with the `javac` of JDK 25 and the `gcc` of GCC 14 or later.
NEW_TOOLS ?= target/new-tools/bin
SUPPORT := crates/grid-workbench/support
PYTHON_CODE := $(SUPPORT) $(WEB)/site/worker packaging
WINDOWS := x86_64-pc-windows-gnu
MACOS := aarch64-apple-darwin
WASM := wasm32-unknown-unknown
WINE := packaging/wine/run
BENCH := $(CARGO) bench --locked -p benches -- $(ONLY)

.PHONY: build help $(SOLVERS) install test test-languages test-docs test-page test-site test-install \
	test-released dist test-dist test-wine site serve cross-check lint lint-platforms lint-web \
	lint-support lint-ci bless fuzz bench bench-save bench-diff bench-once compare judge-rate \
	warm-rate scorecard

build: ## Build all solvers into target/release
	$(CARGO) build --locked --release --workspace

help: ## Show this list
	@awk -F ':.*## ' '/^[a-z$$].*## / { sub(/\$$\(SOLVERS\)/, "SOLVER", $$1); printf "  %-16s%s\n", $$1, $$2 }' Makefile

$(SOLVERS): ## Build one solver: knights, maze-runner or moon-keys
	$(CARGO) build --locked --release -p $@

install: ## Install all solvers with cargo install
	for solver in $(SOLVERS); do $(CARGO) install --locked --path crates/$$solver || exit; done

test: ## Run the tests that need only Rust
	$(CARGO) test --locked --workspace

test-languages: $(NEW_TOOLS) ## Test the judge on source files (needs python3, g++, a JDK and micromamba)
	NEW_TOOLS=$(abspath $(NEW_TOOLS)) $(CARGO) test --locked --workspace --test languages --test toolchains
	$(CARGO) test --locked --workspace --lib -- --ignored

test-docs: build ## Run the commands that the manual shows (needs python3)
	$(CARGO) test --locked --workspace --test docs

test-page: build $(WEB)/node_modules ## Drive the replay page (needs npm and Chromium)
	cd $(WEB) && BIN_DIR=$(CURDIR)/$(BIN) npm run test:page

test-site: build site ## Drive the site in Chromium and Firefox, and hold it to the command line
	cd $(WEB) && export BIN_DIR=$(CURDIR)/$(BIN) && npm run test:site && npm run test:parity && \
		BROWSER=firefox npm run test:site

test-install: ## Install with cargo and pip from git, and from packages, and use the results away from the checkout
	bash .ci/check-install $(SOLVERS)

test-released: ## Compile each release's solver crates against today's shared crates
	for release in $(RELEASES); do bash .ci/check-released $$release || exit; done

dist: target/maturin ## Write the wheels and the Windows zip to dist (needs MinGW and Rust's target for it)
	rm -rf dist
	target/maturin/bin/maturin build --release --out dist
	target/maturin/bin/maturin build --release --out dist --target $(WINDOWS)
	wheel=$$(echo dist/*win_amd64.whl) && python3 -m zipfile -c $${wheel%-py3-*}-windows.zip \
		$(SOLVERS:%=target/$(WINDOWS)/release/%.exe) README.md README.ko.md LICENSE
	cd dist && sha256sum *.whl *.zip >SHA256SUMS

test-dist: dist ## Install each wheel and judge programs with it (needs Wine and micromamba)
	cd dist && sha256sum --check SHA256SUMS
	python3 packaging/test_wheel.py dist/*linux*.whl
	$(WINE) wine python packaging/test_wheel.py dist/*win_amd64.whl
	@# An English Windows cannot spell those Hangul paths.
	$(WINE) env LANG=C.UTF-8 wine python packaging/test_wheel.py dist/*win_amd64.whl -k right_program
	$(WINE) packaging/wine/check-double-click dist/*.zip

test-wine: ## Run the tests of `make test` for Windows, under Wine
	BIN_DIR=Z:$(CURDIR)/target/$(WINDOWS)/debug CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine \
		$(WINE) $(CARGO) test --locked --target $(WINDOWS) --workspace --exclude benches --tests --no-fail-fast -- $(ONLY)

site: $(WEB)/node_modules ## Write the site to target/site (needs npm and Rust's target for WebAssembly)
	$(CARGO) build --locked -p grid-web --lib --profile site --target $(WASM)
	@# This tool runs once, so optimising it would cost more than it saves.
	CARGO_PROFILE_DEV_OPT_LEVEL=0 $(CARGO) run --locked -p grid-web --features bindgen -- \
		target/$(WASM)/site/grid_web.wasm target/site-engine
	rm -rf target/site
	node $(WEB)/build/build.js target/site-engine target/site

serve: site ## Serve the site to this machine, and print its address
	$(WEB)/node_modules/.bin/esbuild --servedir=target/site --serve=127.0.0.1:8000

cross-check: $(BASELINES) ## Hold each expected answer against the C++ baseline (needs g++)
	bash .ci/check-answers target/baseline fixtures

lint: ## Run rustfmt, clippy and rustdoc with warnings denied
	$(CARGO) fmt --all --check
	$(CARGO) clippy --locked --workspace --all-targets --test languages --test toolchains \
		--test docs -- -D warnings
	$(CARGO) clippy --locked $(SOLVERS:%=-p %) --no-default-features -- -D warnings
	RUSTDOCFLAGS='-D warnings' $(CARGO) doc --locked --workspace --no-deps
	cd $(FUZZ) && $(CARGO) fmt --check && $(CARGO) clippy -- -D warnings

lint-platforms: ## Run clippy for Windows and macOS (needs Rust's targets for them)
	$(CARGO) clippy --locked --workspace --exclude benches --all-targets --target $(WINDOWS) \
		--target $(MACOS) -- -D warnings

lint-web: $(WEB)/node_modules ## Lint and type-check the site and the replay page
	$(CARGO) clippy --locked -p grid-web --lib --target $(WASM) -- -D warnings
	$(CARGO) clippy --locked -p grid-web --features bindgen -- -D warnings
	cd $(WEB) && npm run lint && npm run typecheck

lint-ci: target/actionlint ## Lint the shell scripts and the GitHub workflow (needs shellcheck)
	shellcheck .ci/* packaging/wine/run packaging/wine/check-*
	target/actionlint/bin/actionlint

lint-support: target/python-tools ## Lint and type-check what runs beside a learner's program, or packs it
	target/python-tools/bin/ruff check --no-cache $(PYTHON_CODE)
	target/python-tools/bin/ruff format --no-cache --check $(PYTHON_CODE)
	target/python-tools/bin/mypy --strict --cache-dir target/mypy $(SUPPORT) packaging
	MYPYPATH=$(SUPPORT) target/python-tools/bin/mypy --strict --cache-dir target/mypy \
		--python-version 3.14 $(WEB)/site/worker
	javac -Xlint:all,-options -Werror --release 8 -d target/support $(SUPPORT)/*.java
	for language in c c++; do gcc -x $$language -Wall -Wextra -Werror -fsyntax-only $(SUPPORT)/*.h || exit; done
	for standard in 11 20; do g++ -std=c++$$standard -Wall -Wextra -Werror -fsyntax-only \
		-include $(SUPPORT)/variables.h '-DJUDGE_FIELDS=JUDGE_FIELD(hp, ".hp")' $(SUPPORT)/*.hpp || exit; done

bless: ## Rewrite expected answers from `rules`, and expected messages and traces
	BLESS=1 $(CARGO) test --locked --workspace --test suite -- golden

fuzz: ## Fuzz the parsers for five minutes (needs cargo-fuzz)
	mkdir -p $(FUZZ)/corpus/parsers
	$(CARGO) fuzz run --fuzz-dir $(FUZZ) --sanitizer none parsers $(FUZZ)/corpus/parsers \
		$(SOLVERS:%=fixtures/%) fixtures/refusals -- -max_total_time=300 -max_len=600

bench: ## Run the criterion benchmarks; ONLY=knights/solve picks some
	$(BENCH)

bench-save: ## Run them and save the results as a baseline
	$(BENCH) --save-baseline saved

bench-diff: ## Run them and compare with that baseline
	$(BENCH) --baseline saved

bench-once: ## Run each benchmark once, to see that it works
	$(CARGO) test --locked --workspace --bench solvers

compare: build $(BASELINES) ## Time the solvers beside the C++ baselines; takes SEED and SCALE
	$(BIN)/compare $(BIN) target/baseline '$(ONLY)' --seed $(or $(SEED),0) --scale $(or $(SCALE),1)

judge-rate: build $(BASELINES) ## Compare the judge's runs a second with a bare spawn loop
	for solver in $(SOLVERS); do $(BIN)/judge_rate $(BIN)/$$solver target/baseline/$$solver || exit; done

warm-rate: build ## Compare accepting Python and Java warm with one process a case
	$(BIN)/warm_rate $(BIN) $(SOLVERS)

scorecard: build ## Judge the programs in fixtures/programs, and print how well they are diagnosed
	$(BIN)/scorecard $(BIN) $(ONLY)

target/baseline/%: benches/baseline/%.cpp
	mkdir -p $(@D)
	$(CXX) -O2 -std=c++17 -Wall -Wextra -Werror -o $@ $<

target/new-tools/bin:
	micromamba create -q -y -p $(abspath $(@D)) -c conda-forge openjdk=25 gcc=15

target/python-tools:
	python3 -m venv $@ && $@/bin/pip install -q ruff==0.17.8 mypy==2.5.0

target/maturin:
	python3 -m venv $@ && $@/bin/pip install -q maturin==1.16.0

target/actionlint:
	micromamba create -q -y -p $(abspath $@) -c conda-forge actionlint

$(WEB)/node_modules: $(WEB)/package-lock.json
	cd $(WEB) && npm ci --no-audit --no-fund && touch node_modules
