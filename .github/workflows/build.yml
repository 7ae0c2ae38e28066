name: Build, test and package

on: [push, pull_request]

permissions:
  contents: read

env:
  CI: "true"

jobs:
  linux:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # The tests of marking make namespaces.
      options: --privileged
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: .ci/run
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: build/package/*.deb

  cross:
    name: ${{ matrix.system }}, built on Debian
    strategy:
      fail-fast: false
      matrix:
        system: [windows, portable]
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates bzip2
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: ./dev package ${{ matrix.system }}
      - if: matrix.system == 'windows'
        run: ./dev test windows
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/package/recursion-lab*

  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - uses: msys2/setup-msys2@v2
        with:
          msystem: ucrt64
          path-type: inherit
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p qt6-base:p qt6-svg:p qt6-tools:p qt6-translations:p giflib:p libzip:p
            clang:p python:p nsis:p ffmpeg:p poppler:p
      - run: ./dev test
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: windows-native
          path: build/package/recursion-lab*

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - run: brew install bash ninja pkgconf qt giflib libzip llvm ffmpeg poppler
      - run: ./dev test
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/package/*.zip
