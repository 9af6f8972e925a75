#!/usr/bin/env bash
# The benchmark believes no peer's answers.
# shellcheck source=tests/end_to_end/harness.sh
source tests/end_to_end/harness.sh

bench() {
  (export BUILD_WORKING_DIRECTORY=$PWD && cd "$RUNFILES" &&
    tools/bench/bench "$@" --seconds 0.001 --rounds 1)
}

test_right_answers_make_a_table() {
  nonet generate -n 20 --seed 1 >puzzles.txt
  expect_status 0 bench check puzzles.txt --peer 'counts=sed s/.*/1/' --peer 'grids=nonet solve -o {out}'
  expect_equal "$(grep -c '| right |' out)" 3
}

test_wrong_answers_are_caught() {
  nonet generate -n 20 --seed 1 >puzzles.txt
  expect_status 2 bench check puzzles.txt --peer 'liar=sed "s/.*/1/; 7s/1/2/"'
  expect_in err "liar: wrong for puzzle 7"
  expect_status 2 bench generate --peer 'lazy=yes 1234............ | head -n {n}'
  expect_in err "not unique"
}

test_figures_are_measured_on_the_corpus() {
  mkdir classic
  nonet generate -n 30 --seed 1 >classic/17_clue.txt
  export NONET_CORPUS=$PWD
  expect_status 0 bench figures count --peer 'tdoku=nonet solve --count --limit {limit}'
  expect_in out "| Counting | Nonet | Two threads | tdoku | Lead |"
  expect_equal "$(grep -cE '( \| [0-9.]+){4} \|$' out)" 4
  expect_status 2 bench figures count --peer 'tdoku=sed s/.*/2/'
  expect_in err "tdoku: wrong count for puzzle 1"
  expect_status 2 bench figures count --peer 'unheard-of=true'
}

run_tests
