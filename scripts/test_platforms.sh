#!/bin/sh
# Play in WebKit and Firefox, and run the store's, server's and command line's tests on Windows Python.
# It sets itself up on Debian, given micromamba.
set -eu
cd "$(dirname "$0")/.."
for program in WebKitWebDriver firefox-esr xvfb-run xauth; do
  command -v $program >/dev/null || sh scripts/debian_install.sh webkit2gtk-driver firefox-esr xvfb xauth
done
PATH=$PATH:$PWD/.venv/geckodriver/bin
if ! command -v geckodriver >/dev/null; then
  command -v micromamba >/dev/null || { echo "Please install micromamba, to fetch geckodriver." >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$PWD/.venv/geckodriver" --channel conda-forge geckodriver=0.37.1
fi

# Windows has a core of its own meanwhile, and tells what it found at the end.
told=$(mktemp)
trap 'rm -f "$told"' EXIT
# This first call sets it up, while nothing else is installing.
scripts/windows_python.sh -c pass
scripts/windows_python.sh -m pytest -p no:cacheprovider tests/store tests/server tests/cli >"$told" 2>&1 &
windows=$!

failed=0
LANGUAGE=en xvfb-run --auto-servernum .venv/bin/pytest tests/platforms/browsers.py || failed=1
wait $windows || failed=1
cat "$told"
exit $failed
