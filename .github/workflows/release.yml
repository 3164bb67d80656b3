name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: .ci/check-tag "$GITHUB_REF_NAME"

  check:
    needs: version
    uses: ./.github/workflows/check.yml

  program:
    needs: version
    strategy:
      matrix:
        include:
          # A program may need a C library as new as its builder's, so Linux builds in an older system.
          - { os: ubuntu-24.04, container: 'rust:1.95-bookworm' }
          - { os: ubuntu-24.04-arm, container: 'rust:1.95-bookworm' }
          - { os: macos-15 }
          - { os: macos-15-intel }
          - { os: windows-2025 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - run: cargo install --locked --debug cargo-dist@0.34.0
      - run: cargo xtask download program
      - uses: actions/upload-artifact@v7
        with:
          name: download-program-${{ matrix.os }}
          path: dist/downloads

  wheel:
    needs: version
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - uses: actions/setup-python@v6
        with:
          python-version: '3.12'
      - run: pip install "maturin[zig]"
      - run: cargo xtask download wheel
      - uses: actions/upload-artifact@v7
        with:
          name: download-wheel-${{ matrix.os }}
          path: dist/downloads

  web:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
        with:
          web: true
      - run: cargo xtask download web
      - uses: actions/upload-artifact@v7
        with:
          name: download-web
          path: dist/downloads
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  publish:
    needs: [check, program, wheel, web]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
      - run: sha256sum --check -- *.sha256
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes -- *
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: publish
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
