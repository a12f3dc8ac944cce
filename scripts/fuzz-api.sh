#!/usr/bin/env bash
# Sends a throwaway server odd requests, as a member and as an admin, and fails on a 5xx or a panic. Linux only.
#
#   scripts/fuzz-api.sh [sweep [PATH_PATTERN] | schemathesis [OPTION...] | stalls [LINE_PATTERN]]
#
# With no argument it does the first two. `stalls` waits out the time limits instead.
# OPENDUET_BIN_DIR names a directory of built programs, to run in place of a build.
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"
source scripts/lib/programs.sh
source scripts/lib/test-tools.sh
source scripts/lib/test-postgres.sh

venv=$TEST_CACHE/schemathesis
PART_LIMIT=30m

prepare() {
  if [[ -z ${OPENDUET_BIN_DIR:-} ]]; then
    # Overflow is a panic only with these checks on.
    cargo build --locked --bins --package openduet --package openduet-testkit
    export OPENDUET_BIN_DIR=${CARGO_TARGET_DIR:-$PWD/target}/debug
  fi
  need_program ip iproute2
  need_program bwrap bubblewrap
  need_conda_packages "$TEST_CACHE/postgres" postgresql=18 pgvector
  cmp -s scripts/fuzz_api/requirements.txt "$venv/.installed" && return
  say "Installing schemathesis"
  python3 -m venv --clear "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check --requirement scripts/fuzz_api/requirements.txt
  cp scripts/fuzz_api/requirements.txt "$venv/.installed"
}

if [[ ${1:-} != --isolated ]]; then
  prepare
  # With loopback alone, no address that a request makes up can be reached. Nor do your own settings get in.
  namespace=(unshare --net)
  is_root || namespace+=(--map-current-user --keep-caps)
  exec "${namespace[@]}" env -i PATH="$PATH" HOME="$HOME" OPENDUET_TEST_CACHE="$TEST_CACHE" \
    OPENDUET_BIN_DIR="$OPENDUET_BIN_DIR" scripts/fuzz-api.sh --isolated "$@"
fi
shift
[[ $(ip -oneline link | grep -cv -e ': lo:' -e 'state DOWN') == 0 ]] || die "--isolated is for a namespace with no network."
ip link set lo up

work=$(mktemp -d /tmp/openduet-fuzz.XXXXXX)
chmod go+x "$work"
started=()
clean_up() {
  kill "${started[@]}" 2>/dev/null || true
  wait
  stop_postgres "$work/postgres"
  rm -rf "$work"
}
trap clean_up EXIT
start_postgres "$work/postgres"

fakes=127.0.0.1:4900
export DATABASE_URL=$TEST_DATABASE_URL OPENDUET_DATA_DIR=$work/data OPENDUET_ENV_FILE=/dev/null APP_PORT=3010 \
  OPENDUET_COMPUTER=sandbox OPENDUET_EMBEDDINGS=off OPENDUET_ALLOW_PRIVATE_HOSTS=$fakes OPENDUET_BOT_PRIVATE_HOSTS=$fakes \
  OPENDUET_FAKE_GOOGLE_URL=http://$fakes GOOGLE_OAUTH_CLIENT_ID=demo GOOGLE_OAUTH_CLIENT_SECRET=demo \
  FUZZ_URL=http://127.0.0.1:3010 FUZZ_PASSWORD='a throwaway passphrase' PYTHONDONTWRITEBYTECODE=1
part=${1:-both}
if [[ $part == stalls ]]; then
  stalling=127.0.0.1:4901
  export OPENDUET_FAKE_GOOGLE_URL=http://$stalling OPENDUET_FAKE_CHAT_URL=http://$stalling OPENDUET_WORKSPACE_MIB=8 \
    OPENDUET_BOT_PRIVATE_HOSTS=$stalling OPENDUET_ALLOW_PRIVATE_HOSTS=$stalling,127.0.0.1:4902,127.0.0.1:4903,127.0.0.1:4904
fi
"$bin/openduet-demo" --port "${fakes#*:}" 2>/dev/null &
started+=($!)
"$bin/openduet" serve >"$work/log" 2>&1 &
started+=($!)
wait_until 120 "$bin/openduet" ready "$FUZZ_URL/readyz" || die "The server did not start: $(cat "$work/log")"
"$bin/openduet" user add member@example.org <<<"$FUZZ_PASSWORD" >/dev/null
"$bin/openduet" user add --admin admin@example.org <<<"$FUZZ_PASSWORD" >/dev/null

failed=0 root=$PWD
cd "$work"
export PYTHONPATH=$root/scripts/fuzz_api

# bounded WHAT COMMAND...: a part that does not end is a failure too.
bounded() {
  say "$1"
  timeout "$PART_LIMIT" "${@:2}" && return
  [[ $? != 124 ]] || say "It did not end within $PART_LIMIT"
  failed=1
}

if [[ $part == stalls ]]; then
  FUZZ_ROLE='admin' bounded "Waiting out the time limits" "$venv/bin/python" -m stalls "${@:2}"
fi
# The member goes first, since the admin's requests leave the settings in any state.
for role in member admin; do
  export FUZZ_ROLE=$role
  if [[ $part == sweep || $part == both ]]; then
    bounded "Sweeping as the $role" "$venv/bin/python" -m sweep "${@:2}"
  fi
  if [[ $part == schemathesis || $part == both ]]; then
    SCHEMATHESIS_HOOKS=hooks bounded "Running schemathesis as the $role" "$venv/bin/schemathesis" \
      --config-file "$PYTHONPATH/schemathesis.toml" run "$root/web/openapi.json" --url "$FUZZ_URL" "${@:2}"
  fi
done

say "Errors in the server's log"
grep -aE 'ERROR|panicked' log | cut -d' ' -f2- | sed -E 's/[0-9a-f-]{32,36}/ID/g' | cut -c-300 | sort | uniq -c || true
if grep -aq panicked log; then failed=1; fi
((failed == 0))
