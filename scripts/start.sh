#!/usr/bin/env bash
# Builds OpenDuet and runs it in the foreground.
#
#   scripts/start.sh          with your settings, from the environment or .env
#   scripts/start.sh --demo   with an invented mailbox and a scripted model; needs no key
#
# OPENDUET_BIN_DIR names a directory of built programs to run, in place of building them.
set -eo pipefail
source "$(dirname "$0")/lib/common.sh"
source scripts/lib/programs.sh

# Only a first look, to spare a long build: the server makes the real search.
may_have_database() {
  local program
  for program in docker micromamba mamba conda postgres psql; do
    has "$program" && return
  done
  [[ -n $DATABASE_URL ]] || grep -qs '^[^#]*DATABASE_URL' "${OPENDUET_ENV_FILE:-.env}"
}

check_prerequisites() {
  local missing=()
  has cargo || missing+=("Rust 1.95 or later: https://rustup.rs")
  has cc || missing+=("a C compiler: on Debian, apt-get install build-essential")
  if [[ -z $OPENDUET_WEB_DIST ]] && ! has_node; then
    missing+=("Node.js 20.19 or later, with npm: https://nodejs.org")
  fi
  may_have_database || missing+=("Docker, micromamba or conda to fetch Postgres with, or a DATABASE_URL")
  ((${#missing[@]} == 0)) || die "OpenDuet needs:$(printf '\n  - %s' "${missing[@]}")"
}

build() {
  check_prerequisites
  say "Building OpenDuet; the first time takes several minutes"
  build_programs
}

# Nothing of the real deployment may reach the demo: not its database, keys, tenant or accounts.
use_demo_settings() {
  local services=$1
  unset DATABASE_URL KEY_ENCRYPTION_KEY TENANT_PACKAGE_DIR TRUSTED_ORIGINS PORT SERVER_PORT OPENDUET_ALLOW_PRIVATE_HOSTS \
    "${!BOT_FALLBACK_@}" "${!OPENDUET_SPEECH_@}" "${!OPENBOT_@}" "${!OPENAI_@}" "${!ANTHROPIC_@}" "${!AGENT_@}" "${!MANAGED_AGENT_@}" "${!COMPUTER_TOKEN@}"
  export OPENDUET_ENV_FILE=/dev/null OPENBOT_SINGLE_USER=true OPENDUET_BOT_PRIVATE_HOSTS=$services \
    OPENDUET_FAKE_GOOGLE_URL=http://$services GOOGLE_OAUTH_CLIENT_ID=demo GOOGLE_OAUTH_CLIENT_SECRET=demo \
    OPENDUET_EMBEDDINGS=off BOT_PROVIDER=openai BOT_MODEL=scripted-demo OPENAI_BASE_URL=http://$services/v1 OPENAI_API_KEY=demo \
    BOT_DICTATION_MODEL=scripted-demo BOT_SPEECH_MODEL=scripted-demo
}

# The default package, written afresh, with the invented Drive's handbook as its knowledge.
use_demo_tenant() {
  export TENANT_PACKAGE_DIR=$OPENDUET_DATA_DIR/tenant
  rm -rf "$TENANT_PACKAGE_DIR"
  "$bin/openduet" tenant init "$TENANT_PACKAGE_DIR" >/dev/null
  echo 'sources: [{type: google-drive, roots: [Handbook]}]' >"$TENANT_PACKAGE_DIR/knowledge.yaml"
}

answers() { "$bin/openduet" ready "http://127.0.0.1:$1" 2>/dev/null; }

run_demo() {
  local data_dir services_port=${OPENDUET_DEMO_PORT:-4900}
  data_dir=$("$bin/openduet" settings --data-dir)
  export APP_PORT=${APP_PORT:-${PORT:-3010}} OPENDUET_DATA_DIR=$data_dir/demo
  use_demo_settings "127.0.0.1:$services_port"
  if answers "$APP_PORT/healthz"; then
    die "OpenDuet is already running on port $APP_PORT. Stop it with scripts/stop.sh, or set APP_PORT."
  fi
  mkdir -p "$(dirname "$data_dir")"
  (umask 077 && mkdir -p "$OPENDUET_DATA_DIR")
  # Under root, Postgres runs as another user, who must pass through.
  if is_root; then chmod go+x "$data_dir"; fi
  use_demo_tenant

  stop_demo_services "$OPENDUET_DATA_DIR"
  if answers "$services_port/__fake/sent"; then
    die "Another demo is using port $services_port. Stop it, or set OPENDUET_DEMO_PORT."
  fi
  trap 'stop_demo_services "$OPENDUET_DATA_DIR"' EXIT
  "$bin/openduet-demo" --port "$services_port" --app-url "http://127.0.0.1:$APP_PORT" \
    --data-dir "$OPENDUET_DATA_DIR" &
  local services=$!
  echo "$services" >"$OPENDUET_DATA_DIR/services.pid"
  until answers "$services_port/__fake/sent"; do
    kill -0 "$services" 2>/dev/null || die "The demo's mailbox did not start. OPENDUET_DEMO_PORT sets its port."
    sleep 0.05
  done

  "$bin/openduet" serve &
  local server=$!
  trap 'kill "$server" 2>/dev/null || true' INT TERM HUP
  # A signal interrupts `wait`, and the server still has to finish.
  while kill -0 "$server" 2>/dev/null; do wait "$server" || true; done
  wait "$server"
}

case "$*" in
"" | --demo) ;;
-h | --help) sed -n '2,7s/^# \{0,1\}//p' scripts/start.sh && exit ;;
*) die "Usage: scripts/start.sh [--demo]" ;;
esac

[[ -n $OPENDUET_BIN_DIR ]] || build
[[ -x $bin/openduet ]] || die "$bin has no openduet program. Unset OPENDUET_BIN_DIR to build one."

if [[ $1 == --demo ]]; then
  run_demo
else
  exec "$bin/openduet" serve
fi
