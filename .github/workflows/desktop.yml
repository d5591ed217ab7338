# Tests on the real Electron runtime, and builds the installers. The tests that need the corpora skip here.
name: Desktop

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Fetch Electron's runtime
        run: node node_modules/electron/install.js
      - name: Test under a virtual display
        if: runner.os == 'Linux'
        # Chromium's sandbox needs its helper to be owned by root where user namespaces are restricted.
        run: |
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
          xvfb-run --auto-servernum npm test
      - name: Test
        if: runner.os != 'Linux'
        run: npm test
      - run: npm run dist
      - uses: actions/upload-artifact@v4
        with:
          name: publius-${{ runner.os }}
          path: release/Publius-*
          if-no-files-found: error
