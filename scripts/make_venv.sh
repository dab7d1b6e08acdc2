#!/bin/sh
# Make .venv with the given Python.
set -eu
if ! "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
  echo "Twenty-Four needs Python 3.11 or newer. Name one, as in: make run PYTHON=python3.13" >&2
  exit 1
fi
# Debian and Ubuntu ship Python without the part that puts pip in a new environment.
"$1" -c 'import ensurepip' 2>/dev/null || sh scripts/debian_install.sh python3-venv
"$1" -m venv .venv
