# shellcheck shell=bash
# A Docker engine for the tests, and a base image that needs no registry.

# start_docker DIRECTORY: exports DOCKER_HOST, for the running engine or else a private one.
start_docker() {
  local directory=$1
  if docker info >/dev/null 2>&1; then
    DOCKER_HOST=${DOCKER_HOST:-$(docker context inspect --format '{{.Endpoints.docker.Host}}')}
    export DOCKER_HOST
    return
  fi
  is_root || die "No Docker engine answers. Start Docker, or run this as root for a private engine."
  need_program dockerd docker.io
  need_program runsc runsc
  say "Starting a private Docker engine"
  mkdir -p "$directory"
  printf '{"runtimes": {"runsc": {"path": "%s", "runtimeArgs": ["--network=none"]}}}\n' "$(command -v runsc)" \
    >"$directory/daemon.json"
  export DOCKER_HOST=unix://$directory/docker.sock
  # It leaves the machine's firewall and forwarding alone, so its containers cannot reach outside.
  setsid dockerd --config-file "$directory/daemon.json" --host "$DOCKER_HOST" --pidfile "$directory/pid" \
    --data-root "$directory/data" --exec-root "$directory/exec" \
    --iptables=false --ip-forward=false --ip-masq=false --bridge=none </dev/null >"$directory/log" 2>&1 &
  wait_until 60 docker info || die "The Docker engine did not start: $(tail -n 5 "$directory/log")"
}

has_gvisor() {
  [[ $(docker info --format '{{json .Runtimes}}') == *'"runsc":'* ]]
}

# stop_docker DIRECTORY: stops the private engine, if start_docker made one there.
stop_docker() {
  local directory=$1
  [[ -f $directory/pid ]] || return 0
  local docker=(docker --host "unix://$directory/docker.sock")
  "${docker[@]}" ps --all --quiet | xargs -r "${docker[@]}" rm --force >/dev/null
  # A network's bridge would outlive the engine.
  "${docker[@]}" network prune --force >/dev/null
  kill "$(<"$directory/pid")"
  wait_until 60 test ! -f "$directory/pid"
}

# Exports OPENDUET_COMPUTER_BASE_IMAGE: Debian with Chromium, able to run binaries built on this machine.
make_base_image() {
  export OPENDUET_COMPUTER_BASE_IMAGE=openduet-test/base
  docker image inspect "$OPENDUET_COMPUTER_BASE_IMAGE" >/dev/null 2>&1 && return
  say "Making the base image"
  local packages=chromium-headless-shell,fonts-dejavu-core,ca-certificates release archive
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  if is_root && grep -qx ID=debian /etc/os-release; then
    archive=$TEST_CACHE/headless-$release.tar
    if [[ ! -f $archive ]]; then
      need_program mmdebstrap mmdebstrap
      mkdir -p "$TEST_CACHE"
      mmdebstrap --quiet --variant=minbase --format=tar --include="$packages" "$release" "$archive.partial"
      mv "$archive.partial" "$archive"
    fi
    docker import "$archive" "$OPENDUET_COMPUTER_BASE_IMAGE" >/dev/null
  else
    docker build --quiet --tag "$OPENDUET_COMPUTER_BASE_IMAGE" - <<DOCKERFILE
FROM debian:stable-slim
RUN apt-get update && apt-get install -y --no-install-recommends ${packages//,/ }
DOCKERFILE
  fi
}
