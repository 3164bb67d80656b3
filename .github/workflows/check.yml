name: Check

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

env:
  CARGO_INCREMENTAL: 0

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask check

  guards:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - uses: taiki-e/install-action@v2
        with:
          tool: cargo-deny
      - run: cargo deny check bans licenses sources

  # The suites that need a browser, Python or PostgreSQL. Debian's browsers are plain packages.
  suites:
    runs-on: ubuntu-24.04
    container:
      image: rust:1.95-trixie
      options: --init
    timeout-minutes: 90
    steps:
      - run: >-
          apt-get update && apt-get install -y --no-install-recommends
          chromium firefox-esr webkit2gtk-driver xvfb libreoffice-calc poppler-utils postgresql python3-venv
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
        with:
          web: true
      - run: micromamba create --yes --prefix "$PWD/target/geckodriver" --channel conda-forge geckodriver
      - run: cargo build --locked
      - run: cargo xtask web
      - run: .ci/python
      - run: echo "HAMLE_TEST_POSTGRES=$(.ci/postgres start)" >>"$GITHUB_ENV"
      # The tests that read other people's puzzles and photos cannot run here.
      - run: cargo test --locked --workspace --tests -- --ignored --skip corpus
      - run: npm test
