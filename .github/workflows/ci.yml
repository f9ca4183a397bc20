name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        # The upgrade test builds each earlier release from its commit.
        with: { fetch-depth: 0 }
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - uses: mamba-org/setup-micromamba@v2
      # With a display, the integration suite runs in desktop VS Code.
      - run: xvfb-run --auto-servernum bash .ci/run
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with: { name: vsix, path: '*.vsix' }
      - uses: actions/upload-artifact@v4
        if: failure()
        with: { name: test-output, path: test-output }

  desktop:
    strategy:
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - run: npm ci
      - run: npm test -- integration
