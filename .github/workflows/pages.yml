# Builds the static site and publishes it on GitHub Pages. docs/publishing.md says how to start it.
name: Publish the game

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      # Emscripten comes from conda-forge, through the conda that GitHub's Ubuntu runners have.
      - name: Build the site
        env:
          SERVER: ${{ vars.TRANSMUTA_SERVER }}
        run: |
          export PATH="$PATH:$CONDA/bin"
          python3 scripts/site.py --install-emscripten --out dist/site ${SERVER:+--server "$SERVER"}
      - name: Keep it as a zip, for itch.io
        uses: actions/upload-artifact@v4
        with:
          name: transmuta-for-itch
          path: dist/site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
