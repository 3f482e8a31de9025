# Builds each archive on its own system, so that each has a Java runtime, and smoke-tests it there.
# A tag such as v0.2.0 also makes a draft release of them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x86_64, runner: ubuntu-24.04 }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm }
          - { platform: macos-x86_64, runner: macos-15-intel }
          - { platform: macos-arm64, runner: macos-15 }
          - { platform: windows-x86_64, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Build
        run: ./mvnw --batch-mode --no-transfer-progress -Parchives
      - name: Smoke-test with the archive's own Java
        env:
          PLATFORM: ${{ matrix.platform }}
        run: JAVA_HOME=/nowhere hosting/archives/smoke-test target/archives/faanbook-*-"$PLATFORM".*
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: target/archives/faanbook-*-${{ matrix.platform }}.*
          if-no-files-found: error

  windows-on-arm:
    needs: archive
    runs-on: windows-11-arm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: windows-x86_64
      - name: Smoke-test the x86-64 archive under emulation
        run: hosting/archives/smoke-test faanbook-*.zip

  draft:
    if: github.ref_type == 'tag'
    needs: [archive, windows-on-arm]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum faanbook-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Faanbook ${GITHUB_REF_NAME#v}" faanbook-* SHA256SUMS
