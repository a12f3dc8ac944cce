#!/usr/bin/env bash
# Runs every check, on Linux, after installing and starting what it needs.
#
#   scripts/test.sh                  all steps
#   scripts/test.sh STEP...          some of: lint web rust browser package compose chaos bench
#   scripts/test.sh -- COMMAND...    one command, with Postgres, Docker and the peers ready
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"
source scripts/lib/test-tools.sh
source scripts/lib/test-postgres.sh
source scripts/lib/test-docker.sh
source scripts/lib/test-package.sh
source scripts/lib/test-compose.sh
source scripts/lib/test-mail.sh
source scripts/lib/test-kubernetes.sh
source scripts/lib/test-lanes.sh
source scripts/lib/bench.sh

all_steps=(lint web rust browser package compose chaos bench)
# Most tests spend their time waiting for a database, a browser or a peer.
export RUST_TEST_THREADS=${RUST_TEST_THREADS:-$(($(nproc) + 1))}
export OPENDUET_WEB_DIST=$PWD/web/dist
export OPENDUET_BIN_DIR=${CARGO_TARGET_DIR:-$PWD/target}/debug
# The peers report their use unless told not to.
export COPILOTKIT_TELEMETRY_DISABLED=true DO_NOT_TRACK=1

# prepare FUNCTION...: runs those that have not run yet.
prepare() {
  local part
  for part; do
    [[ ${prepared:-} == *" $part "* ]] && continue
    "$part"
    prepared+=" $part "
  done
}

web_app() {
  has_node || die "The tests need Node.js 20.19 or later, with npm: https://nodejs.org"
  say "Building the web app"
  npm ci --prefix web --no-audit --no-fund --loglevel=error
  npm run --prefix web --silent build
}

peers() {
  say "Installing the protocol peers"
  peers/install.sh
}

services() {
  need_system_packages
  install_proxies
  install_mail_servers
  install_kubernetes
  start_postgres "$scratch/postgres"
  start_docker "$scratch/docker"
  make_base_image
  make_postgres_image
}

# With the targets that `cargo test` builds, so that both use one set of features and nothing is built twice.
programs() {
  prepare web_app
  build
}

build() {
  say "Building the programs and their tests"
  cargo build --locked --workspace --all-targets
}

linters() {
  need_program shellcheck shellcheck
  need_conda_packages "$TEST_CACHE/actionlint" actionlint
}

# A crate is compiled a second time for its unit tests, so those with none turn them off.
check_no_test_is_off() {
  local manifest
  for manifest in crates/*/Cargo.toml; do
    if grep -qx 'test = false' "$manifest" && grep -rl 'cfg(test)' "${manifest%/*}/src"; then
      die "Those unit tests would not run: $manifest has test = false."
    fi
  done
}

step_lint() {
  prepare linters web_app
  check_no_test_is_off
  node scripts/checks/manual.mjs
  node scripts/checks/dependencies.mjs
  cargo fmt --all --check
  shellcheck .ci/run peers/*.sh scripts/*.sh scripts/*/*.sh
  "$TEST_CACHE/actionlint/bin/actionlint" .github/workflows/*.yml
  cargo clippy --locked --workspace --all-targets -- -D warnings
}

step_web() {
  prepare web_app
  for check in lint typecheck test; do npm run --prefix web --silent "$check"; done
}

step_rust() {
  prepare programs services peers
  if has_gvisor; then
    cargo test --locked --workspace --no-fail-fast
  else
    say "Your Docker engine has no runsc runtime, so the gVisor tests are left out. \`runsc install\` adds it."
    cargo test --locked --workspace --no-fail-fast -- --skip ::gvisor
  fi
}

step_browser() {
  prepare programs services
  PATH=$TEST_POSTGRES_BIN:$PATH npm run --prefix web --silent e2e
}

package() {
  prepare programs services
  unpack_package "$scratch/package"
}

step_package() {
  prepare package
  test_package "$scratch/package"
}

step_compose() {
  prepare package
  test_compose "$scratch/compose" "$scratch/package"
}

step_chaos() {
  prepare programs services
  with_own_ports scripts/chaos.sh --seed 1 --faults 16
}

step_bench() {
  prepare programs services
  PATH=$TEST_POSTGRES_BIN:$PATH scripts/bench.sh --quick
  with_own_ports scripts/load.sh --seconds 6 --people 20
}

# The same steps, overlapped: installing waits for the network, and tests for their servers.
every_step() {
  # A debug build lists this folder, so no file may vanish from it meanwhile.
  rm -rf web/dist && mkdir web/dist
  beside build gently build
  prepare web_app
  need_system_packages shellcheck systemd-analyze:systemd
  prepare services peers linters install_compose install_bench_peers
  await build
  prepared+=" programs "
  say "Built ($SECONDS s so far)"

  beside deployments run_steps package compose chaos bench
  beside lint gently lint_later
  run_steps rust
  # Compose adds network interfaces, at which Chromium drops its requests.
  await deployments
  run_steps browser web
  await lint
}

lint_later() {
  # Until `cargo test` has found its programs built, and let go of the build directory.
  sleep 20
  run_steps lint
}

run_steps() {
  local step
  for step; do
    say "Step: $step"
    "step_$step"
    say "Passed: $step ($SECONDS s so far)"
  done
}

clean_up() {
  set +e
  stop_lanes
  stop_compose "$scratch/compose"
  stop_postgres "$scratch/postgres"
  stop_docker "$scratch/docker"
  rm -rf --one-file-system "$scratch"
}

if [[ ${1:-} != -- ]]; then
  for step; do
    declare -F "step_$step" >/dev/null || die "There is no step $step. The steps are: ${all_steps[*]}"
  done
fi
has cargo || die "The tests need Rust 1.95 or later: https://rustup.rs"

# Not under TMPDIR, which may be in memory, or closed to the user that runs Postgres.
scratch=$(mktemp -d /var/tmp/openduet-test.XXXXXX)
chmod 711 "$scratch"
trap clean_up EXIT

if [[ $# -eq 0 ]]; then
  every_step
elif [[ $1 == -- ]]; then
  prepare programs services peers
  "${@:2}"
else
  run_steps "$@"
fi
