# The packages' targets. The root Makefile includes this file, so run them from there.

DIST := crates/grid-dist
LINUX := x86_64-unknown-linux-gnu
WINDOWS := x86_64-pc-windows-gnu
MACOS := aarch64-apple-darwin
WINE := $(DIST)/wine/run
# A wheel takes every file whose name starts with LICENSE.
NOTICES := LICENSE-THIRD-PARTY.txt
MATURIN := PATH="$(abspath target/maturin/bin):$$PATH" maturin build --release --out dist

.PHONY: dist test-dist test-wine test-install lint-platforms

dist: target/maturin ## Write the wheels and the Windows zip to dist (needs MinGW and Rust's target for it)
	rm -rf dist
	python3 $(DIST)/notices.py grid-dist $(LINUX) $(WINDOWS) >$(NOTICES)
	@# Zig links against glibc 2.17, so that the wheel installs on any Linux that is still in use.
	$(MATURIN) --target $(LINUX) --zig --compatibility manylinux2014
	$(MATURIN) --target $(WINDOWS)
	wheel=$$(echo dist/*win_amd64.whl) && python3 -m zipfile -c $${wheel%-py3-*}-windows.zip \
		$(COMMANDS:%=target/$(WINDOWS)/release/%.exe) README.md README.ko.md LICENSE $(NOTICES)
	cd dist && sha256sum *.whl *.zip >SHA256SUMS

test-dist: dist ## Install each wheel and judge programs with it (needs Wine and micromamba)
	cd dist && sha256sum --check SHA256SUMS
	for package in dist/*.whl dist/*.zip; do python3 -m zipfile -l $$package | grep $(NOTICES) || exit; done
	python3 $(DIST)/test_wheel.py dist/*manylinux2014*.whl
	$(WINE) wine python $(DIST)/test_wheel.py dist/*win_amd64.whl
	@# An English Windows cannot spell those Hangul paths.
	$(WINE) env LANG=C.UTF-8 wine python $(DIST)/test_wheel.py dist/*win_amd64.whl -k right_program
	$(WINE) $(DIST)/wine/check-double-click dist/*.zip

test-wine: ## Run the tests of `make test` for Windows, under Wine; ONLY has the tests' arguments
	BIN_DIR=Z:$(CURDIR)/target/$(WINDOWS)/debug CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine \
		$(WINE) $(CARGO) test --locked --target $(WINDOWS) --workspace --exclude benches --tests --no-fail-fast -- $$ONLY

test-install: ## Install with cargo and pip from git, and from packages, and use the results away from the checkout
	bash .ci/check-install $(SOLVERS)

lint-platforms: ## Run clippy for Windows and macOS (needs Rust's targets for them)
	$(CARGO) clippy --locked --workspace --exclude benches --all-targets --target $(WINDOWS) \
		--target $(MACOS) -- -D warnings

target/maturin:
	python3 -m venv $@ && $@/bin/pip install -q 'maturin[zig]==1.16.0'
