SOLVERS := knights maze-runner moon-keys
COMMANDS := $(SOLVERS) counterexample
CARGO ?= cargo
BIN := target/release
BASELINES := $(SOLVERS:%=target/baseline/%)

# A puzzle, as in ONLY=knights. For benchmarks, any regular expression for PUZZLE/STAGE/INPUT, as in
# ONLY='crowd|giants'. Recipes read it from the environment, so that no shell interprets it.
override ONLY := $(value ONLY)
export ONLY
# The puzzles that ONLY can match: those that its alternatives start with, or else all.
NAMED := $(foreach part,$(subst |, ,$(ONLY)),$(firstword $(subst /, ,$(part))))
PUZZLES := $(or $(if $(filter-out $(SOLVERS),$(NAMED)),,$(NAMED)),$(SOLVERS))
NOT_A_PUZZLE = $(if $(filter-out $(SOLVERS),$(subst |, ,$(ONLY))),$(error ONLY must be one of: $(SOLVERS)))

# Cargo's options for those puzzles without the judge, and for their benchmarks.
ALONE = $(NOT_A_PUZZLE)--locked --no-default-features $(PUZZLES:%=-p %)
BENCHES := --locked -p benches --no-default-features --features '$(PUZZLES)'
COUNT := $(CARGO) run --release $(BENCHES) --bin instructions --
SAVED := target/bench-saved.tsv

.PHONY: build $(SOLVERS) solver install test golden bless bench bench-save bench-diff compare lint \
	help help-all

build: ## Build all three with every command, and `counterexample`; `make knights` builds one
	$(CARGO) build --locked --release $(COMMANDS:%=-p %)

$(SOLVERS):
	$(CARGO) build --locked --release -p $@

solver: ## Build binaries that only solve into target/release; takes ONLY=knights
	$(CARGO) build --release $(ALONE)

install: ## Install all four commands with cargo install
	for command in $(COMMANDS); do $(CARGO) install --locked --path crates/$$command || exit; done

test: ## Run the tests that need only Rust
	$(CARGO) test --locked --workspace

golden: ## Run the golden tests without building the judge; takes ONLY
	$(CARGO) test $(ALONE) --test golden --no-fail-fast

bless: ## Rewrite their expected files, and without ONLY the traces too
	BLESS=1 $(CARGO) test $(ALONE) --test golden --no-fail-fast
	$(if $(ONLY),,BLESS=1 $(CARGO) test --locked --workspace --test puzzles -- golden)

bench: ## Time the benchmarks with criterion; takes ONLY=knights/solve
	$(CARGO) bench $(BENCHES) -- "$$ONLY"

bench-save: ## Count their instructions before a change (needs Valgrind); takes ONLY
	$(COUNT) save $(SAVED) "$$ONLY"

bench-diff: ## Count them after it, show a table, and fail on a regression; takes ONLY
	$(COUNT) diff $(SAVED) "$$ONLY"

compare: build $(BASELINES) ## Time the solvers beside textbook C++; takes ONLY, SEED and SCALE
	$(CARGO) build --locked --release -p benches -p grid-fixtures --bin compare --bin read_input --bin print-input
	$(BIN)/compare $(BIN) target/baseline "$$ONLY" $(SEED:%=--seed %) $(SCALE:%=--scale %)

lint: ## Run rustfmt, clippy and rustdoc with warnings denied
	$(CARGO) fmt --all --check
	$(CARGO) clippy --locked --workspace --all-targets --test languages --test toolchains \
		--test docs --test problems -- -D warnings
	$(CARGO) clippy --locked $(SOLVERS:%=-p %) --no-default-features -- -D warnings
	RUSTDOCFLAGS='-D warnings' $(CARGO) doc --locked --workspace --no-deps

LIST := awk -F ':.*\#\# ' '/^[a-z].*\#\# / { printf "  %-20s%s\n", $$1, $$2 }'

help: ## Show this list; `make help-all` adds the judge's, the site's and the packages' targets
	@$(LIST) Makefile

help-all:
	@for file in $(MAKEFILE_LIST); do echo "$$file" && $(LIST) "$$file"; done

target/baseline/%: benches/baseline/%.cpp
	mkdir -p $(@D)
	$(CXX) -O2 -std=c++17 -Wall -Wextra -Werror -o $@ $<

include $(wildcard crates/*/targets.mk) .ci/targets.mk
