#!/usr/bin/env bash
# Tries each agent in examples/ as a bot of the real server, on the demo's scripted model.
#
#   scripts/try-frameworks.sh [EXAMPLE...]
#
# Each is installed in turn, and removed again. It needs uv, and Node.js 22 for Mastra.
# OPENDUET_BIN_DIR names a directory with openduet and openduet-demo, to run in place of a release build.
set -euo pipefail
source "$(dirname "$0")/lib/common.sh"

has uv || die "This needs uv: https://docs.astral.sh/uv/"
has_node || die "This needs Node.js, with npm: https://nodejs.org"
(($# > 0)) || set -- pydantic-ai langgraph mastra crewai google-adk strands agent-framework

free_port() {
  node -e 'const s = require("net").createServer().listen(0, "127.0.0.1", () => {
    process.stdout.write(String(s.address().port));
    s.close();
  })'
}

answers() { curl --silent --output /dev/null "$@"; }

scratch=$(mktemp -d /var/tmp/openduet-frameworks.XXXXXX)
# Under root, the managed database runs as another user.
chmod 755 "$scratch"
trap 'jobs -p | xargs -r kill || true; wait; rm -rf "$scratch"' EXIT

app_port=$(free_port)
demo_port=$(free_port)
APP_PORT=$app_port OPENDUET_DEMO_PORT=$demo_port OPENDUET_DATA_DIR=$scratch/data OPENDUET_COMPUTER=off \
  OPENDUET_ENV_FILE=/dev/null scripts/start.sh --demo >"$scratch/server.log" 2>&1 &
wait_until 1800 answers --fail "http://127.0.0.1:$demo_port/__fake/ready" || die "$(cat "$scratch/server.log")"

export OPENAI_BASE_URL=http://127.0.0.1:$demo_port/v1 OPENAI_API_KEY=none OPENAI_MODEL=scripted
export DO_NOT_TRACK=1 OTEL_SDK_DISABLED=true LANGSMITH_TRACING=false MASTRA_TELEMETRY_DISABLED=1 \
  COPILOTKIT_TELEMETRY_DISABLED=true CREWAI_DISABLE_TELEMETRY=true CREWAI_TRACING_ENABLED=false \
  LITELLM_LOCAL_MODEL_COST_MAP=True

# serve EXAMPLE PORT: installs it in the current directory, and becomes it.
serve() {
  if [[ $1 == mastra ]]; then
    nice npm install --ignore-scripts --no-audit --no-fund
    PORT=$2 exec nice node agent.mjs
  fi
  nice uv venv --quiet
  nice uv pip install --quiet --python .venv --requirement requirements.txt
  export AGENT_MODEL=openai:scripted
  exec nice .venv/bin/uvicorn agent:app --host 127.0.0.1 --port "$2" --log-level warning
}

status=0
for example; do
  [[ -d examples/$example ]] || die "There is no examples/$example."
  say "Trying $example"
  port=$(free_port)
  cp -r "examples/$example" "$scratch/agent"
  (cd "$scratch/agent" && serve "$example" "$port") >"$scratch/agent.log" 2>&1 &
  agent=$!
  while kill -0 "$agent" 2>/dev/null && ! answers "http://127.0.0.1:$port/"; do sleep 1; done
  node scripts/try-agent.mjs "http://127.0.0.1:$app_port" "$example" "http://127.0.0.1:$port/" || {
    status=1
    tail -n 30 "$scratch/agent.log" >&2
  }
  kill "$agent" 2>/dev/null || true
  wait "$agent" || true
  rm -rf "$scratch/agent"
done
exit "$status"
