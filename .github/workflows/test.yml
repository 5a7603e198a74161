name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container:
      image: golang:1.26-bookworm
      options: --privileged # for the network namespaces of make check-online
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/cache@v5
        with:
          path: ~/.cache
          key: linux-${{ hashFiles('go.sum', 'packaging/*.sh') }}
      # The checkout belongs to the runner's user, not to the container's.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: screenshots
          path: build/screenshots
          if-no-files-found: ignore

  # Apart from the job above, so that the two run side by side.
  sdl2-compat:
    runs-on: ubuntu-24.04
    container: golang:1.26-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: git config --global --add safe.directory '*'
      # Without micromamba the script would only say so, and pass.
      - run: micromamba --version
      - run: .ci/sdl2-compat

  # Homebrew's SDL2 is sdl2-compat, on which the two slow tests that count flashes skip themselves.
  macos:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: make build test

  windows:
    runs-on: windows-2025
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit
          install: make
      - run: make build test
        shell: msys2 {0}
