# shellcheck shell=bash
# shellcheck disable=SC2154 # test.sh sets scratch.
# Runs steps in the background, each lane with a log and a process group of its own.

declare -A lanes=()

# beside NAME COMMAND...
beside() {
  set -m
  ("${@:2}") </dev/null >"$scratch/$1.log" 2>&1 &
  lanes[$1]=$!
  set +m
}

# gently COMMAND...: in a lane, runs it on whatever the others leave of the cores.
gently() {
  renice -n 19 -p "$BASHPID" >/dev/null
  "$@"
}

# await NAME: shows what it printed, and fails if it did.
await() {
  local status=0
  wait "${lanes[$1]}" || status=$?
  unset "lanes[$1]"
  cat "$scratch/$1.log"
  return "$status"
}

stop_lanes() {
  local lane
  for lane in "${lanes[@]}"; do
    kill -- "-$lane" 2>/dev/null
    # A step stops its own servers, which needs its files a little longer.
    wait_until 30 lane_is_empty "$lane"
  done
}

lane_is_empty() { ! pgrep --pgroup "$1" --runstates D,R,S; }

# with_own_ports COMMAND...: on a loopback of its own, where no other lane can take the port of a server that it restarts.
with_own_ports() { bwrap --dev-bind / / --unshare-net "$@"; }
