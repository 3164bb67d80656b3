name: Tools
description: Installs Rust and Node.js

inputs:
  web:
    description: Also what `cargo xtask web` needs
    default: 'false'

runs:
  using: composite
  steps:
    - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      shell: bash
    - uses: actions/setup-node@v5
      with:
        node-version: 22
    - if: inputs.web == 'true'
      uses: mamba-org/setup-micromamba@v3
    - if: inputs.web == 'true'
      run: |
        rustup target add wasm32-unknown-unknown
        micromamba create --yes --prefix "$PWD/target/wasm-tools" --channel conda-forge binaryen
      shell: bash
