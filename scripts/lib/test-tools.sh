# shellcheck shell=bash
# Installs the programs that the tests need. Downloads are kept in TEST_CACHE, outside the checkout.

if is_root; then
  # Not under root's home: Postgres runs as another user, who must reach its programs.
  export TEST_CACHE=${OPENDUET_TEST_CACHE:-/var/cache/openduet-test}
else
  export TEST_CACHE=${OPENDUET_TEST_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/openduet-test}
fi

# install_package DEBIAN_PACKAGE...
install_package() {
  if ! is_root || ! has apt-get; then
    die "The tests need $*. Install that (on Debian: sudo apt-get install $*) and run this again."
  fi
  say "Installing $*"
  [[ -n ${apt_updated:-} ]] || apt-get update -qq
  apt_updated=true
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# need_program PROGRAM DEBIAN_PACKAGE
need_program() { has "$1" || install_package "$2"; }

has_font() { [[ -n $(fc-list ":lang=$1" family 2>/dev/null) ]]; }

# need_system_packages [PROGRAM:DEBIAN_PACKAGE...]: all at once, so that a user who cannot install is told of them all.
need_system_packages() {
  local missing=() pair
  for pair in ps:procps ip:iproute2 bwrap:bubblewrap fc-list:fontconfig strip:binutils chromium curl git openssl "$@"; do
    has "${pair%:*}" || missing+=("${pair#*:}")
  done
  python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
  has_font th || missing+=(fonts-noto-core)
  has_font ko || missing+=(fonts-wqy-microhei)
  ((${#missing[@]} == 0)) || install_package "${missing[@]}"
}

# need_conda_packages DIRECTORY PACKAGE...
need_conda_packages() {
  local prefix=$1 conda
  shift
  [[ -f $prefix/.complete ]] && return
  conda=$(command -v micromamba || command -v mamba || command -v conda) ||
    die "The tests take $* from conda-forge. Install micromamba, mamba or conda and run this again."
  say "Installing $* from conda-forge"
  rm -rf "$prefix"
  "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >/dev/null
  touch "$prefix/.complete"
}

# need_unpacked DIRECTORY DEBIAN_PACKAGE...: not installed, which needs no root and starts no service.
need_unpacked() {
  local root=$1 apt=$1/apt package
  shift
  [[ -f $root/.complete ]] && return
  has apt-get || die "The tests take $* from apt. Run them on Debian or Ubuntu."
  say "Unpacking $*"
  local options=(-qq -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o Debug::NoLocking=true -o "APT::Sandbox::User=$(id -un)")
  rm -rf "$root"
  mkdir -p "$apt/lists/partial" "$apt/archives/partial"
  apt-get "${options[@]}" update
  apt-get "${options[@]}" install --yes --reinstall --download-only --no-install-recommends "$@"
  for package in "$apt"/archives/*.deb; do dpkg-deb --extract "$package" "$root"; done
  rm -rf "$apt"
  touch "$root/.complete"
}

# nginx, Caddy, and the BusyBox that Caddy's official image has too.
install_proxies() {
  need_unpacked "$TEST_CACHE/nginx" nginx busybox-static
  need_conda_packages "$TEST_CACHE/caddy" caddy
  export TEST_NGINX=$TEST_CACHE/nginx/usr/sbin/nginx
}

# Below the ports that Linux hands out and those that the Rust tests pick, so that nothing takes it meanwhile.
free_port() {
  local port
  until port=$((15000 + SRANDOM % 5000)) && [[ -z $(ss -Hltn "sport = :$port") ]]; do :; done
  echo "$port"
}
