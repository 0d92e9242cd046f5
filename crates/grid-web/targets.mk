# The site's targets. The root Makefile includes this file, so run them from there.

WEB := crates/grid-web
WASM := wasm32-unknown-unknown
SOURCE_ZIP := target/grid-puzzles-source.zip
# The site carries whatever `make dist` has built, and the source if this is a Git checkout.
PACKAGES = $(wildcard dist/*.whl dist/*.zip) $(if $(wildcard .git),$(SOURCE_ZIP))

.PHONY: site serve test-binaries test-page test-site test-site-firefox lint-web

site: $(WEB)/node_modules ## Write the site to target/site (needs npm, python3 and Rust's target for WebAssembly)
	$(CARGO) build --locked -p grid-web --lib --profile site --target $(WASM)
	$(CARGO) run --locked -p grid-web --features bindgen -- \
		target/$(WASM)/site/grid_web.wasm target/site-engine
	python3 $(DIST)/notices.py --with-pyodide grid-web $(WASM) >target/site-engine/notices.txt
	rm -rf target/site $(SOURCE_ZIP)
	$(if $(wildcard .git),git archive --prefix=grid-puzzles/ --output=$(SOURCE_ZIP) HEAD)
	node $(WEB)/build/build.js target/site-engine target/site $(PACKAGES)

serve: site ## Serve the site to this machine, and print its address
	$(WEB)/node_modules/.bin/esbuild --servedir=target/site --serve=127.0.0.1:8000

# The browser tests use the binaries of `make test`. These options build them in the same way.
test-binaries:
	$(CARGO) build --locked --workspace --test golden

test-page: test-binaries $(WEB)/node_modules ## Drive the replay page (needs npm, Chromium and python3)
	cd $(WEB) && npm run test:page

test-site: test-binaries site ## Drive the site in Chromium, and hold it to the command line
	cd $(WEB) && npm run test:site && npm run test:parity

test-site-firefox: test-binaries site ## Drive the site in Firefox
	cd $(WEB) && BROWSER=firefox npm run test:site

lint-web: $(WEB)/node_modules ## Lint and type-check the site and the replay page
	$(CARGO) clippy --locked -p grid-web --lib --target $(WASM) -- -D warnings
	$(CARGO) clippy --locked -p grid-web --features bindgen -- -D warnings
	cd $(WEB) && npm run lint && npm run typecheck

$(WEB)/node_modules: $(WEB)/package-lock.json
	cd $(WEB) && npm ci --no-audit --no-fund && touch node_modules
