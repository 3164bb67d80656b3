name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/check.yml

  native:
    strategy:
      matrix:
        # The program needs a C library as new as its builder's, so Linux is an old one.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - uses: actions/setup-python@v6
        with:
          python-version: '3.12'
      - run: cargo install --locked --debug cargo-dist@0.34.0
      - run: pip install "maturin[zig]"
      - run: cargo xtask download program
      - run: cargo xtask download wheel
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.os }}
          path: dist/downloads

  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
        with:
          web: true
      - run: cargo xtask download web
      - uses: actions/upload-artifact@v5
        with:
          name: web
          path: dist/downloads

  publish:
    needs: [check, native, web]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: sha256sum --check -- *.sha256
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes -- *
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
