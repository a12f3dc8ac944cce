#!/usr/bin/env bash
# Makes the README's pictures, in docs/images, from the demo.
#
# OPENDUET_BIN_DIR names a directory of built programs to run, in place of building them.
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"
source scripts/lib/programs.sh

has_node || die "The pictures need Node.js 20.19 or later, with npm: https://nodejs.org"
for program in chromium docker; do
  has "$program" || die "The pictures need $program on the PATH."
done
[[ -n ${OPENDUET_BIN_DIR:-} ]] || build_programs
[[ -d web/node_modules ]] || npm ci --prefix web --no-audit --no-fund --loglevel=error
OPENDUET_BIN_DIR=$bin exec npm run --prefix web --silent pictures
