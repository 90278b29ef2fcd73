name: Tools
description: Sets up Node, and keeps what cargo xtask fetches and compiles between runs

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 22
        cache: npm
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cache/levelscope
          ~/.cargo/registry
          target
        key: ${{ github.job }}-${{ hashFiles('Cargo.lock', 'pkg-config/tools.env') }}
