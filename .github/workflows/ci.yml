name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update && sudo apt-get install -y fonts-noto-cjk xvfb
      # Ubuntu's own Chromium is a snap, so the tests use the runner's Chrome.
      - run: CHROMIUM="$(command -v google-chrome)" bash .ci/run
      - run: xvfb-run -a npm run test:desktop
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: vsix
          path: '*.vsix'

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    # A space in the path is what breaks most often there.
    defaults:
      run:
        working-directory: mine sweeper
    steps:
      - uses: actions/checkout@v4
        with:
          path: mine sweeper
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
          cache-dependency-path: mine sweeper/package-lock.json
      - run: npm test
