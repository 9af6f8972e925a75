#!/usr/bin/env bash
# Installing the toolchain on a machine that has no installer, against a local
# stand-in for the micromamba release.
# shellcheck source=tests/end_to_end/harness.sh
source tests/end_to_end/harness.sh

# Leaves PATH with the basic tools and no conda of any kind.
use_bare_machine() {
  mkdir bin
  for tool in bash basename cat chmod curl flock grep mkdir mv rm sha256sum touch uname wc wget; do
    ! type -P $tool >/dev/null || ln -s "$(type -P $tool)" bin/
  done
  # shellcheck disable=SC2016 # The stand-in expands its own arguments.
  printf '#!%s\necho "$*" >>%s/calls; echo chatter; mkdir -p "$5"\n' "$BASH" "$PWD" >release
  echo bazel=7 >some.pins
  NONET_MICROMAMBA_SHA256=$(sha256sum release | cut -d ' ' -f 1)
  export NONET_MICROMAMBA_SHA256 NONET_MICROMAMBA_URL=file://$PWD/release NONET_CACHE=$PWD/cache
  PATH=$PWD/bin
}

install_pins() {
  bash -c 'source "$1" && ensure_environment some.pins' - "$RUNFILES/tools/dev/toolchain/environment.sh"
}

test_a_fetched_micromamba_installs_the_pins_once() {
  use_bare_machine
  expect_status 0 install_pins
  [[ -e $(cat out)/.complete ]] || fail "standard output is not just the folder:" "$(cat out)"
  expect_in calls "--override-channels --channel conda-forge --file some.pins"
  expect_status 0 install_pins
  expect_equal "$(lines_in calls)" 1
  echo bazel=8 >some.pins
  expect_status 0 install_pins
  expect_equal "$(lines_in calls)" 2
}

test_a_download_with_the_wrong_checksum_never_runs() {
  use_bare_machine
  unset NONET_MICROMAMBA_SHA256
  expect_status 1 install_pins
  expect_in err "checksum"
  expect_in err "Install micromamba, mamba or conda"
  [[ ! -e calls ]] && ! compgen -G 'cache/micromamba*'
}

test_a_failed_download_says_what_to_do() {
  use_bare_machine
  rm release
  expect_status 1 install_pins
  expect_in err "Install micromamba, mamba or conda"
}

test_an_installed_conda_is_preferred() {
  use_bare_machine
  mv release bin/conda
  chmod +x bin/conda
  expect_status 0 install_pins
  expect_equal "$(lines_in calls)" 1
}

run_tests
