#!/bin/sh
# Install Debian packages, where that can be done without asking for a password.
set -eu
[ "$(id -u)" = 0 ] && as_root=env || as_root="sudo -n env"
if ! command -v apt-get >/dev/null || ! $as_root true 2>/dev/null; then
  echo "Cannot install these here; please install them: $*" >&2
  exit 1
fi
$as_root apt-get update -qq
$as_root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
