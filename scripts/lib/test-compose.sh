# shellcheck shell=bash
# Brings docker-compose.yml up for real, on locally made images and the package's programs.

install_compose() {
  docker compose version >/dev/null 2>&1 || need_conda_packages "$TEST_CACHE/compose" docker-compose
}

# compose_command DIRECTORY: sets `compose` to Compose with the test's settings, and none of the user's.
compose_command() {
  compose=("$TEST_CACHE/compose/bin/docker-compose")
  if docker compose version >/dev/null 2>&1; then compose=(docker compose); fi
  compose=(env -i PATH="$PATH" HOME="$HOME" DOCKER_HOST="$DOCKER_HOST" "${compose[@]}" --env-file "$1/env" --progress quiet)
}

# test_compose DIRECTORY PACKAGE_DIRECTORY
test_compose() {
  local directory=$1 package=$2 project=openduet-test-$$ port
  install_compose
  say "Building the images"
  mkdir -p "$directory/proxy"
  cp scripts/proxy-image/Dockerfile "$TEST_CACHE/caddy/bin/caddy" "$directory/proxy"
  find "$TEST_CACHE/nginx" -type f -path '*/bin/busybox' -exec cp {} "$directory/proxy" \;
  local build=(docker build --quiet --build-arg "BASE_IMAGE=$OPENDUET_COMPUTER_BASE_IMAGE")
  "${build[@]}" --tag "$project-proxy" "$directory/proxy" >/dev/null
  "${build[@]}" --tag "$project" --file deploy/Dockerfile --target prebuilt "$package/usr/local" >/dev/null

  port=$(free_port)
  cat >"$directory/env" <<SETTINGS
COMPOSE_PROJECT_NAME=$project
COMPOSE_FILE=docker-compose.yml
OPENDUET_ENV_FILE=$directory/env
OPENDUET_IMAGE=$project
POSTGRES_IMAGE=$TEST_POSTGRES_IMAGE
OPENDUET_COMPUTER_BASE_IMAGE=$OPENDUET_COMPUTER_BASE_IMAGE
DOCKER_SOCKET=${DOCKER_HOST#unix://}
APP_PORT=$port
$(demo_settings 4900)
SETTINGS
  compose_command "$directory"
  if ! check_compose "$port" "$package/programs/openduet-demo" || ! check_compose_with_tls "$directory" "$project"; then
    "${compose[@]}" logs >&2
    return 1
  fi
  stop_compose "$directory"
}

# check_compose PORT DEMO_PROGRAM
check_compose() {
  local link
  say "Starting the three services"
  compose_up "server 127.0.0.1:$1" || return
  "${compose[@]}" exec -T server sh -c 'cat >/var/lib/openduet/demo && chmod +x /var/lib/openduet/demo' <"$2" || return
  start_demo_beside_server || return
  link=$("${compose[@]}" logs server | grep -o "http://127.0.0.1:$1/setup#[[:graph:]]*") || return
  node scripts/checks/main-job.mjs "$link" "${compose[@]}" exec -T server || return
  "${compose[@]}" exec -T server grep -q '^tokio ' /usr/local/share/doc/openduet/NOTICES || return
  "${compose[@]}" exec -T server openduet doctor
}

# check_compose_with_tls DIRECTORY PROJECT: the same volumes, behind the proxy with a certificate of its own making.
check_compose_with_tls() {
  local directory=$1 http_port https_port addresses
  http_port=$(free_port) https_port=$(free_port)
  cat >>"$directory/env" <<SETTINGS
COMPOSE_FILE=docker-compose.yml:deploy/compose.tls.yml
PROXY_DOMAIN=duet.test
PROXY_TLS=internal
PROXY_IMAGE=$2-proxy
PROXY_ADDRESS=127.0.0.1
PROXY_HTTP_PORT=$http_port
PROXY_HTTPS_PORT=$https_port
SETTINGS
  say "Adding the TLS proxy"
  compose_up "proxy 127.0.0.1:$http_port" "proxy 127.0.0.1:$https_port" || return
  start_demo_beside_server || return
  "${compose[@]}" exec -T proxy cat /data/caddy/pki/authorities/local/root.crt >"$directory/root.crt" || return
  addresses=$("${compose[@]}" exec -T proxy hostname -I) || return
  NODE_EXTRA_CA_CERTS=$directory/root.crt node scripts/checks/over-https.mjs "https://duet.test:$https_port" "$addresses"
}

# compose_up PUBLISHED_PORT...
compose_up() {
  "${compose[@]}" up --no-build --wait --wait-timeout 180 &&
    "${compose[@]}" ps --quiet | xargs docker inspect | node scripts/checks/containers.mjs "$@"
}

# On the server's own loopback.
start_demo_beside_server() {
  "${compose[@]}" exec --detach server /var/lib/openduet/demo --data-dir /var/lib/openduet/demo-data &&
    wait_until 30 "${compose[@]}" exec -T server openduet ready http://127.0.0.1:4900/__fake/sent
}

# stop_compose DIRECTORY
stop_compose() {
  local project
  [[ -f $1/env ]] || return 0
  project=$(sed -n 's/^COMPOSE_PROJECT_NAME=//p' "$1/env")
  compose_command "$1"
  "${compose[@]}" down --volumes
  docker volume ls --quiet --filter "label=openduet.deployment=compose-$project" | xargs -r docker volume rm >/dev/null
  docker image rm "$project" "$project-proxy" >/dev/null
  rm "$1/env"
}
