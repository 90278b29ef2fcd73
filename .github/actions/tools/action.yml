name: Tools
description: Sets up Node, and keeps what cargo xtask fetches and compiles between runs

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 22
        cache: npm
    - uses: actions/cache@v6
      with:
        path: |
          ~/.cache/levelscope
          ~/.cargo/registry
          target
        key: ${{ github.job }}-${{ hashFiles('Cargo.lock', 'pkg-config/tools.env') }}
