name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:bookworm # the image is built from Debian's packages
    timeout-minutes: 45
    steps:
      - name: Install Git and Python
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends bzip2 ca-certificates git python3-venv
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check everything, which also installs the compilers
        env:
          OCKY_SAMPLES: none # the real recordings are not in the repository
        run: .ci/run
      - name: Build the wheel and the UF2s
        run: |
          .venv/bin/python -m tools.build_release --tag "$GITHUB_REF_NAME"
          cp docs/upgrading.md dist/
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: dist/
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: dist
      - name: Publish them
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file dist/upgrading.md
