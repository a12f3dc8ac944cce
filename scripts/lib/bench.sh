# shellcheck shell=bash
# What the benchmarks and the load run both need: the two programs, Postgres on the PATH, and many sockets.

# shellcheck disable=SC2154 # programs.sh sets bin.
prepare_bench() {
  if [[ -z ${OPENDUET_BIN_DIR:-} ]]; then
    cargo build --release --locked --bins --package openduet --package openduet-bench
  fi
  [[ -x $bin/openduet && -x $bin/openduet-bench ]] || die "$bin needs both openduet and openduet-bench."
  need_program bwrap bubblewrap
  if [[ -z ${TEST_POSTGRES_BIN:-} ]]; then
    source scripts/lib/test-postgres.sh
    need_conda_packages "$TEST_CACHE/postgres" postgresql=18 pgvector
  fi
  export PATH=$TEST_POSTGRES_BIN:$PATH
  # A crowd holds four sockets a stream.
  ulimit -n "$(ulimit -Hn)"
} >&2

install_bench_peers() (
  cd bench/peers || exit
  cmp -s package-lock.json node_modules/.installed && return
  has_node || die "The peers need Node.js 20.19 or later, with npm: https://nodejs.org"
  say "Installing the benchmark's peers"
  # One of the install scripts reports usage, so only Bun's is run.
  npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
  (cd node_modules/bun && node install.js)
  chmod +x node_modules/agent-browser/bin/agent-browser-linux-*
  cp package-lock.json node_modules/.installed
)
