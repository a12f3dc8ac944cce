#!/usr/bin/env bash
# Installs the pinned test peers beside this script, unless they are already there.
set -euo pipefail
cd "$(dirname "$0")"

if ! cmp -s package-lock.json node_modules/.installed; then
  npm ci --ignore-scripts --no-audit --no-fund >&2
  cp package-lock.json node_modules/.installed
fi

if ! cmp -s requirements.txt .venv/.installed; then
  python3 -m venv --clear .venv
  .venv/bin/pip install --quiet --no-compile --disable-pip-version-check --requirement requirements.txt >&2
  cp requirements.txt .venv/.installed
fi
