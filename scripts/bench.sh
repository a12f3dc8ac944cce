#!/usr/bin/env bash
# Measures OpenDuet beside its peers, on Linux. docs/performance.md has the method.
#
#   scripts/bench.sh [--json] [--quick] [--rounds N] [ROW...]
#
# OPENDUET_BIN_DIR names a directory with openduet and openduet-bench, to run in place of a release build.
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"
source scripts/lib/programs.sh
source scripts/lib/test-tools.sh
source scripts/lib/test-mail.sh
source scripts/lib/bench.sh

prepare_bench
{
  need_program ip iproute2
  install_bench_peers
  install_mail_servers
} >&2

# With loopback alone, the peer cannot report usage whatever its settings.
namespace=(unshare --net)
is_root || namespace+=(--map-current-user --keep-caps)
# The sandbox refuses to start with the capabilities that an ordinary user needed for that.
exec "${namespace[@]}" sh -c 'ip link set lo up && exec setpriv --ambient-caps -all "$@"' sh \
  "$bin/openduet-bench" --openduet "$bin/openduet" "$@"
