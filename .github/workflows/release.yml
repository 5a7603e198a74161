name: Release

# Started by hand, it stops short of publishing: a rehearsal.
on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  VERSION: ${{ github.ref_type == 'tag' && github.ref_name || format('dev-{0}', github.sha) }}

jobs:
  test:
    uses: ./.github/workflows/test.yml

  # Debian 12 sets the oldest C library that the Linux package needs.
  linux-and-windows:
    runs-on: ubuntu-24.04
    container: golang:1.26-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory '*'
      - run: make dist-linux VERSION="${VERSION#v}"
      - run: make dist-windows VERSION="${VERSION#v}"
        env:
          WINDOWS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          WINDOWS_TIMESTAMP_URL: ${{ secrets.WINDOWS_TIMESTAMP_URL }}
      - uses: actions/upload-artifact@v6
        with:
          name: package-linux-and-windows
          path: dist
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache: false
      - run: make dist-macos VERSION="${VERSION#v}"
        env:
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          MACOS_CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
      - uses: actions/upload-artifact@v6
        with:
          name: package-macos
          path: dist
          if-no-files-found: error

  # Fresh machines, so that nothing left by the build can make a package work.
  smoke:
    needs: [linux-and-windows, macos]
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, package: linux-amd64.tar.gz }
          - { os: windows-2025, package: windows-amd64.zip }
          - { os: macos-15, package: macos.zip }
          - { os: macos-15-intel, package: macos.zip }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          pattern: package-*
          merge-multiple: true
          path: dist
      - run: packaging/smoke.sh "dist/rensa-${VERSION#v}-$PACKAGE" >games.jsonl
        shell: bash
        env:
          PACKAGE: ${{ matrix.package }}
      - uses: actions/upload-artifact@v6
        with:
          name: games-${{ matrix.os }}
          path: games.jsonl

  same-games:
    needs: smoke
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: games-*
      - run: diff --from-file games-*/games.jsonl

  publish:
    if: github.event_name == 'push'
    needs: [test, same-games]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: package-*
          merge-multiple: true
      - run: sha256sum rensa-* >SHA256SUMS
      - run: gh release create "$VERSION" rensa-* SHA256SUMS --title "Rensa ${VERSION#v}" --generate-notes --prerelease="$PRERELEASE"
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
