name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y socat poppler-utils xvfb openbox xdotool x11-utils x11-xserver-utils xserver-xorg-core xserver-xorg-video-dummy
      - if: runner.os == 'macOS'
        run: brew install socat
      - run: npm ci
      - run: npx install-electron
      - if: runner.os == 'Linux'
        name: Allow Electron its sandbox
        run: |
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
      - run: npm test
      - run: npm run test:pictures
      - run: npm run test:e2e
      - run: npm run test:desktop

  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: sudo apt-get update && sudo apt-get install -y socat gcc-avr avr-libc arduino-core-avr arduino-builder libreoffice-calc-nogui cmark-gfm unzip tcpdump zbar-tools webkit2gtk-driver poppler-utils xvfb openbox xdotool x11-utils mmdebstrap debian-archive-keyring
      - run: npm ci
      - run: npx install-electron
      - name: Allow Electron its sandbox
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run lint
      - run: npm run format:check
      - run: npm run typecheck
      - run: npm run test:seeds
      - run: npm run test:firmware
      - run: npm run test:system
      - run: npm run test:package
      - run: npm run test:install
      # Only root can make network namespaces, or install a Debian into a folder.
      - run: sudo --preserve-env env "PATH=$PATH" npm run test:phones
      - run: sudo --preserve-env env "PATH=$PATH" npm run test:deb

  installers:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, check]
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Check the tag against the version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - run: npm run dist
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.AppImage
            dist/*.deb
