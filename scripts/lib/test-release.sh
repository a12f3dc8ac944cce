# shellcheck shell=bash
# The chart's own servers and worker, on the node that test-node.sh starts.

# shellcheck disable=SC2154 # node_ip is test-node.sh's.
check_release() {
  local token
  open_postgres_to_pods
  kubectl --namespace duet create secret generic duet --from-literal "DATABASE_URL=${TEST_DATABASE_URL/127.0.0.1/$node_ip}" \
    --from-literal "KEY_ENCRYPTION_KEY=$(openssl rand -base64 32)" >/dev/null
  upgrade_release 3 server.replicas=2,worker.replicas=1,settings.OPENDUET_EMBEDDINGS=off
  echo "correct horse" | in_server user add ada@example.org --admin >/dev/null
  token=$(in_server token create ada@example.org </dev/null)
  mark_at_each_server "$token" xx

  in_server backup - </dev/null >"$TEST_CLUSTER/backup"
  mark_at_each_server "$token" xxxx
  upgrade_release 1 maintenance=true
  in_server restore - --replace <"$TEST_CLUSTER/backup"
  upgrade_release 3 maintenance=false
  mark_at_each_server "$token" xxxx
}

in_server() { kubectl --namespace duet exec --stdin deployment/duet-server -- openduet "$@"; }

# mark_at_each_server TOKEN MARKS: each adds a mark to one file of the computer, which must then hold MARKS.
mark_at_each_server() {
  local server answer=
  for server in $(pod_addresses --selector app.kubernetes.io/component=server); do
    answer=$(curl --silent --noproxy '*' --max-time 200 --oauth2-bearer "$1" \
      --json '{"arguments": {"command": "printf x >> marks; cat marks"}}' \
      "http://$server:3010/api/bots/openduet/tools/computer_run_command")
  done
  grep -qw "$2" <<<"$answer" || die "The computer's file should hold $2: $answer"
}

# upgrade_release PODS VALUES
upgrade_release() {
  helm upgrade duet deploy/helm/openduet --namespace duet --reuse-values --set "$2" >/dev/null
  wait_until 300 release_has "$1" || die "The release did not come up: $(kubectl --namespace duet describe pods)"
}

open_postgres_to_pods() {
  local data=$TEST_CLUSTER/postgres/data port=${TEST_DATABASE_URL##*:}
  echo "host all all 10.97.0.0/24 scram-sha-256" >>"$data/pg_hba.conf"
  as_postgres_user "$TEST_POSTGRES_BIN/pg_ctl" restart --silent --pgdata "$data" --log "$data/../log" \
    --options "-p ${port%/*} -k $data -c listen_addresses=$node_ip"
}

pod_addresses() { kubectl --namespace duet get pods "$@" --output 'jsonpath={.items[*].status.podIP}'; }

release_has() {
  local address
  sleep 1
  for address in $(pod_addresses); do nft add element ip computers open "{ $address }"; done
  kubectl --namespace duet rollout status deployment --timeout 2s && (($(pod_addresses | wc -w) == $1))
}
