# Builds the installers, and tests on the real Electron runtime. The tests that need the corpora skip here.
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
    timeout-minutes: 90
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
      - name: Give Linux a display, and the set-uid helper that `npm start` asks for where AppArmor denies user namespaces
        if: runner.os == 'Linux'
        run: |
          timeout 20 xvfb-run --auto-servernum node dist/node/cli.js --no-open 2> said.txt || true
          grep 'never runs without its sandbox' said.txt
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
          echo 'WITH_DISPLAY=xvfb-run --auto-servernum' >> "$GITHUB_ENV"
      - name: Build the installers
        run: npm run dist
      - name: Give the packaged app the same helper, as the .deb does
        if: runner.os == 'Linux'
        run: sudo chown root release/linux-unpacked/chrome-sandbox && sudo chmod 4755 release/linux-unpacked/chrome-sandbox
      - name: Test, with the real window and the packaged app
        run: $WITH_DISPLAY npm test
      - uses: actions/upload-artifact@v4
        with:
          name: publius-${{ runner.os }}
          path: release/Publius-*
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results
