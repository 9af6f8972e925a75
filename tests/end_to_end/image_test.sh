#!/usr/bin/env bash
# No container engine is needed: skopeo reads the image, and bubblewrap runs its files.
# shellcheck source=tests/end_to_end/harness.sh
source tests/end_to_end/harness.sh

PATH=$RUNFILES/../containers:$PATH
readonly IMAGE=$RUNFILES/tools/package/nonet.oci.tar TREE=$TEST_TMPDIR/tree
export TMPDIR=$TEST_TMPDIR

skopeo() { command skopeo --insecure-policy --tmpdir "$TEST_TMPDIR" "$@"; }
setting() { skopeo inspect --config --format "$1" "oci-archive:$IMAGE"; }

# This verifies every digest.
skopeo copy --quiet "oci-archive:$IMAGE" "dir:$TEST_TMPDIR/copy" || exit 1
mkdir -p "$TREE"/{dev,proc}
tar -xf "$TEST_TMPDIR/copy/$(skopeo inspect --format '{{index .Layers 0}}' "oci-archive:$IMAGE" | cut -d : -f 2)" -C "$TREE" --no-same-owner

# As `docker run -v "$PWD:/data"` would, but on this machine's network.
in_container() {
  local variable command options=()
  for variable in $(setting '{{join .Config.Env " "}}'); do options+=(--setenv "${variable%%=*}" "${variable#*=}"); done
  read -ra command <<<"$(setting '{{join .Config.Entrypoint " "}}')"
  exec bwrap --unshare-user --uid 1000 --gid 1000 --die-with-parent --ro-bind "$TREE" / --dev /dev --ro-bind /proc /proc \
    --tmpfs /tmp --tmpfs /state --bind "$PWD" /data --chdir "$(setting '{{.Config.WorkingDir}}')" \
    --clearenv "${options[@]}" "${command[@]}" "$@"
}

test_docker_and_podman_read_the_same_image() {
  local format='{{.Config.User}} {{.Config.Cmd}} {{.RootFS.DiffIDs}}'
  expect_equal "$(skopeo inspect --config --format "$format" "docker-archive:$IMAGE")" "$(setting "$format")"
  expect_equal "$(setting '{{.Config.User}} {{.Config.Cmd}}')" "1000:1000 [serve]"
}

if bwrap --unshare-user --ro-bind / / true; then
  test_it_runs_the_commands_on_a_mounted_folder() {
    (in_container book --section easy:2 --ledger used.db -o book.pdf)
    expect_equal "$( (in_container check book.pb) | grep -c unique)" 2
    (in_container site book.pb -o site)
    (in_container generate --variant killer -o killer.nonet)
    (in_container render killer.nonet -o killer.png)
    ls book.pdf site/index.html killer.png
  }

  test_it_serves_the_pages_and_demands_a_token() {
    exec 3< <(in_container serve --http 0 --grpc 0 2>log)
    # shellcheck disable=SC2064 # The process is the one that has just started.
    trap "kill $!" EXIT
    read -r _ address <&3
    get() { curl -sS --noproxy '*' -o body -w '%{http_code}' "$@"; }
    expect_equal "$(get "$address/app.js")" 200
    expect_equal "$(get "$address/v1/daily/2026-01-31")" 401
    expect_equal "$(get -H "Authorization: Bearer $(grep -oP 'the token is \K\w{32}' log)" "$address/v1/daily/2026-01-31")" 200
  }
else
  echo "This machine allows no user namespaces, so the image's files are not run." >&2
fi

run_tests
