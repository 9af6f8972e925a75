# shellcheck shell=bash
# A script sources this, defines functions named test_*, and calls run_tests.
# Each test runs in an empty folder, with the built programs on PATH.

set -uo pipefail

readonly RUNFILES=$PWD
PATH=$RUNFILES/tools/cli:$RUNFILES/../test_programs:$PATH

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

expect_equal() {
  [[ $1 == "$2" ]] || fail "expected: $2" "but got:  $1"
}

expect_in() {
  grep -qF -- "$2" "$1" || fail "expected '$2' in $1:" "$(cat "$1")"
}

# Runs a command into the files `out` and `err`, and expects this exit status.
expect_status() {
  local expected=$1 status=0
  shift
  "$@" >out 2>err || status=$?
  [[ $status == "$expected" ]] || fail "'$*' exited with $status, not $expected:" "$(cat err)"
}

lines_in() {
  wc -l <"$1"
}

# Runs a command line in a pseudo-terminal, into the file `screen`.
on_terminal() {
  script --quiet --command "$1" /dev/null </dev/null | tr -d '\r' >screen
}

# Starts a server on free ports, and sets $http, $grpc and $server.
# shellcheck disable=SC2034
serve() {
  export no_proxy='*'
  : >addresses # Those of an earlier server must not be read.
  nonet serve --http 0 --grpc 0 "$@" >addresses 2>log &
  server=$!
  trap 'kill $server 2>/dev/null || true' EXIT
  until grep -q '^grpc' addresses; do
    kill -0 $server || fail "$(cat log)"
    sleep 0.05
  done
  http=127.0.0.1:$(sed -n 's/^http .*://p' addresses)
  grpc=127.0.0.1:$(sed -n 's/^grpc .*://p' addresses)
}

keep_state_in() { export XDG_STATE_HOME=$1; }

run_tests() {
  local name status failures=0
  for name in $(compgen -A function test_); do
    mkdir "$TEST_TMPDIR/$name"
    (
      set -e
      cd "$TEST_TMPDIR/$name"
      keep_state_in "$TEST_TMPDIR/$name.state"
      "$name"
    )
    status=$?
    ((status == 0)) || { echo "FAILED: $name" && failures=$((failures + 1)); }
  done
  ((failures == 0))
}
