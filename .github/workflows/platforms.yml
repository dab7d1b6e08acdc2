# Tests on real Windows, macOS and Linux, builds the program for each, and publishes the site from main.
# Publishing needs the repository's Pages source set to "GitHub Actions".
name: Platforms

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
          - os: macos-latest
          - os: macos-26-intel
          # A Linux program runs only on systems as new as the one that built it. This one is Ubuntu 22.04.
          - os: ubuntu-latest
            container: buildpack-deps:jammy
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
        env:
          # The runner's own copy of Python needs a newer C library than the container has.
          AGENT_TOOLSDIRECTORY: ${{ matrix.container && '/opt/tools' || runner.tool_cache }}
      - run: python -m pip install --constraint constraints.txt --editable '.[dev,app]'
      # These two need Chromium, tmux and make.
      - run: python -m pytest -n auto --ignore=tests/browser --ignore=tests/terminal
      - run: python scripts/build_app.py
      - uses: actions/upload-artifact@v7
        with:
          name: program-${{ matrix.os }}
          path: dist/twentyfour-*
          if-no-files-found: error

  site:
    needs: program
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install -y tmux fonts-noto-cjk
      - run: make test
      - run: .venv/bin/pytest -n auto -m slow tests/browser
      - uses: actions/download-artifact@v8
        with:
          pattern: program-*
          path: dist/programs
          merge-multiple: true
      - run: make site PROGRAMS='dist/programs/*'
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    if: github.ref == 'refs/heads/main'
    needs: site
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
