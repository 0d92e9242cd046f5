name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "21"
      - run: rustup update stable && rustup default stable
      - run: cargo test --locked --workspace
      - run: python -m pip wheel --no-deps --wheel-dir dist .
      - run: python crates/grid-dist/test_wheel.py dist/*.whl

  checks:
    strategy:
      fail-fast: false
      matrix:
        script: [run, full]
    runs-on: ubuntu-latest
    # The scripts install Debian's packages. Some tests make a user namespace, and mount in it.
    container:
      image: rust:1-bookworm
      options: --init --privileged
    steps:
      - uses: actions/checkout@v4
        with:
          # The compatibility check builds earlier releases.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: "20"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: |
          git config --global --add safe.directory '*'
          rustup component add clippy rustfmt
          apt-get update && apt-get install -y python3-venv
      - run: bash .ci/${{ matrix.script }}

  release:
    if: github.ref_type == 'tag'
    needs: [test, checks]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-win32
      - run: rustup update stable && rustup default stable && rustup target add x86_64-pc-windows-gnu
      - run: make dist
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes ''
          gh release upload "$GITHUB_REF_NAME" dist/*
        env:
          GH_TOKEN: ${{ github.token }}

  # It runs only where the repository's variable PUBLISH_SITE is `true`.
  site:
    if: github.ref_type == 'tag' && vars.PUBLISH_SITE == 'true'
    needs: [test, checks]
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      contents: read
      id-token: write
      pages: write
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable && rustup target add wasm32-unknown-unknown
      - run: make site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site
      - uses: actions/deploy-pages@v4
