# Checks of the whole project. The root Makefile includes this file, so run them from there.

RELEASES := a7da51d cbe828c

.PHONY: test-solvers test-docs test-released test-api lint-ci

test-solvers: ## Run the three solvers' own tests on the binaries that only solve
	$(CARGO) test $(ALONE) --tests
	$(CARGO) tree $(ALONE) --edges normal --prefix none >target/solver-crates.txt
	! grep -E '^(clap|serde|grid-judge)' target/solver-crates.txt

test-docs: ## Run the commands that the manual shows (needs python3)
	$(CARGO) test --locked --workspace --test docs

test-released: ## Compile each release's solver crates against today's shared crates
	for release in $(RELEASES); do bash .ci/check-released $$release || exit; done

test-api: target/semver-checks ## Check that no public item of a release has gone or changed (needs python3)
	bash .ci/check-api $(RELEASES)

lint-ci: target/actionlint ## Lint the shell scripts and the GitHub workflow (needs shellcheck and micromamba)
	shellcheck -x .ci/run .ci/full .ci/check-* crates/grid-dist/wine/run crates/grid-dist/wine/check-*
	target/actionlint/bin/actionlint

target/semver-checks:
	$(CARGO) install --locked --debug --root $@ cargo-semver-checks@0.51.0

target/actionlint:
	micromamba create -q -y -p $(abspath $@) -c conda-forge actionlint
