# The judge's targets. The root Makefile includes this file, so run them from there.

# A folder with the `javac` of JDK 25 and the `gcc` of GCC 14 or later.
NEW_TOOLS ?= target/new-tools/bin
SUPPORT := crates/grid-workbench/support
PYTHON_CODE := $(SUPPORT) crates/grid-web/site/worker crates/grid-dist .ci

.PHONY: test-languages test-new-compilers lint-support judge-rate warm-rate scorecard

test-languages: ## Test the judge on source files (needs python3, g++ and a JDK)
	$(CARGO) test --locked --workspace --test languages --test toolchains --test problems
	$(CARGO) test --locked --workspace --lib -- --ignored

test-new-compilers: $(NEW_TOOLS) ## Test it with the newest JDK and GCC (needs micromamba)
	NEW_TOOLS=$(abspath $(NEW_TOOLS)) $(CARGO) test --locked --workspace --test toolchains -- --ignored

lint-support: target/python-tools ## Lint and type-check what runs beside a learner's program, or packs it
	target/python-tools/bin/ruff check --no-cache $(PYTHON_CODE)
	target/python-tools/bin/ruff format --no-cache --check $(PYTHON_CODE)
	target/python-tools/bin/mypy --strict --cache-dir target/mypy $(SUPPORT) crates/grid-dist .ci/*.py
	MYPYPATH=$(SUPPORT) target/python-tools/bin/mypy --strict --cache-dir target/mypy \
		--python-version 3.14 crates/grid-web/site/worker
	javac -Xlint:all,-options -Werror --release 8 -d target/support $(SUPPORT)/*.java
	for language in c c++; do gcc -x $$language -Wall -Wextra -Werror -fsyntax-only $(SUPPORT)/*.[ch] || exit; done
	for standard in 11 20; do g++ -std=c++$$standard -Wall -Wextra -Werror -fsyntax-only \
		-include $(SUPPORT)/variables.h '-DJUDGE_FIELDS=JUDGE_FIELD(hp, ".hp")' $(SUPPORT)/*.hpp || exit; done

judge-rate: build $(BASELINES) ## Compare the judge's runs a second with a bare spawn loop
	for solver in $(SOLVERS); do $(CARGO) run --locked --release -p benches --bin judge_rate -- \
		$(BIN)/$$solver target/baseline/$$solver || exit; done

warm-rate: build ## Compare accepting Python and Java warm with one process a case
	$(CARGO) run --locked --release -p benches --bin warm_rate -- $(BIN) $(SOLVERS)

scorecard: build ## Judge the programs in fixtures/programs, and print how well they are diagnosed
	$(CARGO) run --locked -p grid-testkit --bin scorecard -- $(BIN) $(if $(ONLY),"$$ONLY")

target/new-tools/bin:
	micromamba create -q -y -p $(abspath $(@D)) -c conda-forge openjdk=25 gcc=15

target/python-tools:
	python3 -m venv $@ && $@/bin/pip install -q ruff==0.17.8 mypy==2.5.0
