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
      - uses: actions/checkout@v4
      - uses: ./.github/actions/tools
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: npm-package
          path: dist/*.tgz
