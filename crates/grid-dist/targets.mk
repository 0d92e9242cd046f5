# The packages' targets. The root Makefile includes this file, so run them from there.

DIST := crates/grid-dist
WINDOWS := x86_64-pc-windows-gnu
MACOS := aarch64-apple-darwin
WINE := $(DIST)/wine/run

.PHONY: dist test-dist test-wine test-install lint-platforms

dist: target/maturin ## Write the wheels and the Windows zip to dist (needs MinGW and Rust's target for it)
	rm -rf dist
	target/maturin/bin/maturin build --release --out dist
	target/maturin/bin/maturin build --release --out dist --target $(WINDOWS)
	wheel=$$(echo dist/*win_amd64.whl) && python3 -m zipfile -c $${wheel%-py3-*}-windows.zip \
		$(COMMANDS:%=target/$(WINDOWS)/release/%.exe) README.md README.ko.md LICENSE
	cd dist && sha256sum *.whl *.zip >SHA256SUMS

test-dist: dist ## Install each wheel and judge programs with it (needs Wine and micromamba)
	cd dist && sha256sum --check SHA256SUMS
	python3 $(DIST)/test_wheel.py dist/*linux*.whl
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
	python3 -m venv $@ && $@/bin/pip install -q maturin==1.16.0
