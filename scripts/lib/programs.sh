# shellcheck shell=bash
# What the scripts that run the built programs share.

# shellcheck disable=SC2034 # The scripts that source this file use it.
bin=${OPENDUET_BIN_DIR:-${CARGO_TARGET_DIR:-$PWD/target}/release}

build_programs() {
  # The demo is built either way: one set of packages means that neither mode rebuilds after the other.
  cargo build --release --locked --bins --package openduet --package openduet-testkit
}

# stop_demo_services DEMO_DIRECTORY: stops the demo's mailbox and model, which keep their records.
stop_demo_services() {
  local pid
  # stop.sh and the start.sh that it ends both come here at once, so either may find the work done.
  pid=$(cat "$1/services.pid" 2>/dev/null) || return 0
  if is_demo_services "$pid"; then
    kill "$pid" 2>/dev/null || true
    wait_until 10 has_ended "$pid"
  fi
  rm -f "$1/services.pid"
}

# After a crash or a reboot, a recorded id may be another program's.
is_demo_services() { [[ $(ps -p "$1" -o args=) == *openduet-demo\ --* ]]; }

has_ended() { ! is_demo_services "$1"; }
