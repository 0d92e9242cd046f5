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
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-java@v5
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
      - uses: actions/checkout@v6
        with:
          # The compatibility check builds earlier releases.
          fetch-depth: 0
      - uses: actions/setup-node@v6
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

  packages:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-win32
      - run: rustup update stable && rustup default stable && rustup target add x86_64-pc-windows-gnu
      - run: make dist
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist

  # The other jobs build without LTO, so this one tests the very files that are released.
  test-packages:
    needs: packages
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, wheel: manylinux }
          - { os: windows-latest, wheel: win_amd64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - run: python crates/grid-dist/test_wheel.py dist/*${{ matrix.wheel }}*.whl

  release:
    needs: [test, checks, test-packages]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes ''
          gh release upload "$GITHUB_REF_NAME" dist/*
        env:
          GH_TOKEN: ${{ github.token }}

  # It runs only where the repository's variable PUBLISH_SITE is `true`.
  site:
    if: github.ref_type == 'tag' && vars.PUBLISH_SITE == 'true'
    needs: [test, checks, test-packages]
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      contents: read
      id-token: write
      pages: write
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable && rustup target add wasm32-unknown-unknown
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - run: make site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site
      - uses: actions/deploy-pages@v5
