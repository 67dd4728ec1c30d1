# Publishes the phone app. In the repository's settings, set Pages' source to GitHub Actions.
name: Phone app

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install ".[dev]"
      - run: npm install --no-package-lock
      - name: Play it in the runner's Chrome, since phones will update themselves to it
        env:
          OCKY_SAMPLES: none # the real recordings are not in the repository
        run: python -m pytest -n 3 tests/phone
      - run: ocky web --output site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
