# Checks of the fixtures themselves. The root Makefile includes this file, so run them from there.

FUZZ := crates/grid-testkit/fuzz

.PHONY: cross-check bench-once golden-coverage golden-mutants fuzz lint-fuzz

cross-check: $(BASELINES) ## Hold each expected answer against the C++ baseline (needs g++)
	$(CARGO) build --locked -p grid-fixtures
	bash .ci/check-answers target/baseline fixtures

bench-once: ## Run each benchmark once, and test the verdict's table
	$(CARGO) test --locked --workspace --bench solvers --bin instructions

golden-coverage: ## Show the lines of `solve` that the golden tests run (needs cargo-llvm-cov); takes ONLY
	for puzzle in $(NOT_A_PUZZLE)$(PUZZLES); do \
		$(CARGO) llvm-cov --locked --no-default-features -p $$puzzle --test golden --show-missing-lines \
			--ignore-filename-regex 'grid-|src/(answer|cell|input|main|rules)' --fail-under-lines 98 || exit; \
	done

golden-mutants: ## Run the golden tests on 60 mutants of each `solve` (needs cargo-mutants); takes ONLY and SEED
	for puzzle in $(NOT_A_PUZZLE)$(PUZZLES); do bash .ci/check-mutants $$puzzle $(or $(SEED),0) || exit; done

fuzz: ## Fuzz the parsers for five minutes (needs cargo-fuzz)
	mkdir -p $(FUZZ)/corpus/parsers
	$(CARGO) fuzz run --fuzz-dir $(FUZZ) --sanitizer none parsers $(FUZZ)/corpus/parsers \
		$(SOLVERS:%=fixtures/%) fixtures/refusals -- -max_total_time=300 -max_len=600

lint-fuzz: ## Lint the fuzzer, which is a workspace of its own
	cd $(FUZZ) && $(CARGO) fmt --check && $(CARGO) clippy -- -D warnings
