# shellcheck shell=bash
# Installed programs do the main job, with no checkout to lean on.

# demo_settings PORT: a server's settings for the demo's mailbox, model and site on that port.
demo_settings() {
  cat <<SETTINGS
OPENDUET_BOT_PRIVATE_HOSTS=127.0.0.1:$1
OPENDUET_FAKE_GOOGLE_URL=http://127.0.0.1:$1
GOOGLE_OAUTH_CLIENT_ID=demo
GOOGLE_OAUTH_CLIENT_SECRET=demo
OPENAI_BASE_URL=http://127.0.0.1:$1/v1
BOT_PROVIDER=openai
BOT_MODEL=scripted-demo
OPENDUET_EMBEDDINGS=off
SETTINGS
}

# unpack_package DIRECTORY: packs the programs in OPENDUET_BIN_DIR, and installs that in DIRECTORY/usr/local.
unpack_package() {
  local directory=$1 program tarball
  say "Making the package"
  mkdir -p "$directory/programs" "$directory/usr/local"
  for program in openduet openduet-computer openduet-demo; do
    strip -o "$directory/programs/$program" "$OPENDUET_BIN_DIR/$program"
  done
  tarball=$(OPENDUET_BIN_DIR=$directory/programs scripts/package.sh "$directory")
  (cd "$directory" && sha256sum --check --quiet "$tarball.sha256")
  tar -xzf "$tarball" -C "$directory/usr/local" --strip-components=1 --no-overwrite-dir
}

# test_package DIRECTORY
test_package() {
  local directory=$1 complaints
  need_program systemd-analyze systemd
  # It only warns of a misspelt line, so it must say nothing.
  complaints=$(systemd-analyze verify --root "$directory" --recursive-errors=no openduet.service 2>&1) || true
  [[ -z $complaints ]] || die "$complaints"
  check_installed "$directory/usr/local/bin" "$directory/programs/openduet-demo" "$directory/home"
}

# check_installed BIN_DIRECTORY DEMO_PROGRAM NEW_DIRECTORY [DIRECTORY_TO_HIDE...]
# With the managed database and the sandbox.
check_installed() (
  local program=$1/openduet demo=$2 home=$3 checkout=$PWD port demo_port hidden=() folder
  for folder in "$checkout" "${@:4}"; do hidden+=(--tmpfs "$folder"); done
  port=$(free_port) demo_port=$(free_port)
  mkdir "$home"
  {
    demo_settings "$demo_port"
    printf '%s\n' "APP_PORT=$port" "OPENDUET_DATA_DIR=$home/data" OPENDUET_COMPUTER=sandbox
  } >"$home/.env"
  openduet=(env -i PATH="$TEST_POSTGRES_BIN:/usr/bin:/bin" bwrap --dev-bind / / "${hidden[@]}" --chdir "$home" "$program")

  "$demo" --port "$demo_port" 2>/dev/null &
  demo_pid=$!
  trap 'kill "$demo_pid"; "${openduet[@]}" stop' EXIT
  "${openduet[@]}" serve 2>"$home/log" &
  if ! wait_until 120 "${openduet[@]}" ready ||
    ! node scripts/checks/main-job.mjs "$(grep -o 'http://[^ ]*/setup#[[:graph:]]*' "$home/log")" ||
    ! "${openduet[@]}" doctor; then
    cat "$home/log" >&2
    return 1
  fi
)
