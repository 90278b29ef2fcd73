name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/tools
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: npm-package
          path: dist/*.tgz
