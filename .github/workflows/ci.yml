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
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            .tools
            target
            ~/.cargo/registry
          key: test-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/setup') }}
          restore-keys: test-${{ runner.os }}-
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq zsh
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results
          path: test-results
