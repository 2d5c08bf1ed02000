name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    # Set-up installs Debian's packages. Ubuntu has Chromium only as a snap.
    container:
      image: node:20-bookworm
      # Without an init, nothing collects the orphans that the cleanup tests end.
      options: --init --shm-size=1g
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      # The checkout belongs to the runner's user, and the package tests ask git for its files.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: npm run setup
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore

  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      # Not `npm run setup`, which on Linux also installs every program that the tests drive.
      - run: npm ci --ignore-scripts
      - run: node node_modules/electron/install.js
      - run: npm run package
      - uses: actions/upload-artifact@v7
        with:
          name: desktop-${{ runner.os }}
          path: release/ttyproof-desktop-*
          if-no-files-found: error
          compression-level: 0
      - name: Run the examples
        id: examples
        run: node dist/ttyproof.cjs run scenarios --reporter github --out runs
      - run: node dist/ttyproof.cjs report runs --output examples-${{ runner.os }}.html
        if: failure() && steps.examples.outcome == 'failure'
      - uses: actions/upload-artifact@v7
        if: failure() && steps.examples.outcome == 'failure'
        with:
          path: examples-${{ runner.os }}.html
          archive: false
