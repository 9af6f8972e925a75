#!/usr/bin/env bash
# Repeats, ledgers, shards and hard orders.
# shellcheck source=tests/end_to_end/harness.sh
source tests/end_to_end/harness.sh

test_dedupe_keeps_the_first_and_names_the_repeats() {
  nonet generate -n 3 --seed 1 >first.txt
  { rev first.txt | tr 1-9 2-91 && nonet generate --seed 2; } >second.txt
  expect_status 0 nonet dedupe first.txt second.txt
  expect_equal "$(cat out)" "$(cat first.txt && tail -n 1 second.txt)"
  expect_in err "second.txt:2: a repeat of first.txt:2"
  expect_in err "7 puzzles: 4 kept, 3 repeats"
}

test_a_ledger_skips_what_it_has_and_records_the_rest() {
  nonet generate -n 9 --seed 1 >all
  { head -n 3 all && head -n 1 all; } | nonet dedupe --ledger used.db >out 2>err
  expect_equal "$(cat out)" "$(head -n 3 all)"
  expect_equal "$(nonet generate -n 3 --seed 1 --ledger used.db)" "$(sed -n 4,6p all)"
  expect_status 0 nonet dedupe --ledger used.db all
  expect_equal "$(cat out)" "$(tail -n 3 all)"
  expect_in err "all:1: a repeat of a puzzle in the ledger"
}

# The sample stands for ledgers that users have, so it also pins the ids of each kind.
test_a_stored_ledger_still_knows_its_puzzles() {
  install -m 644 "$RUNFILES/tests/samples/v1.ledger" used.db
  expect_status 0 nonet dedupe --ledger used.db "$RUNFILES/tests/samples/v1.ledger.txt"
  expect_equal "$(cat out)" ""
}

test_another_file_is_not_taken_for_a_ledger() {
  nonet generate -n 20 --seed 1 | tee before >puzzles.txt
  expect_status 2 nonet generate --ledger puzzles.txt
  expect_in err "puzzles.txt: file is not a database"
  cmp puzzles.txt before
  expect_status 2 nonet generate --ledger used -o used
  expect_in err "cannot also be the output"
}

test_two_runs_at_once_share_no_puzzle() {
  nonet generate -n 500 --seed 1 --ledger used.db >one &
  nonet generate -n 500 --seed 1 --ledger used.db >two
  wait $!
  expect_equal "$(sort -u one two | wc -l)" 1000
}

test_killed_runs_never_repeat_a_delivered_puzzle() {
  local pause
  for pause in 01 02 03 05 08 11 15 20 30 45; do
    timeout -s KILL "0.$pause" nonet generate -n 1000000 --seed 1 --ledger used.db || true
    echo
  done 2>/dev/null | { grep -E '^.{81}$' || true; } >delivered
  nonet generate -n 100 --seed 1 --ledger used.db >>delivered
  expect_equal "$(sort delivered | uniq -d)" ""
  expect_equal "$(nonet dedupe --quiet --ledger used.db delivered)" ""
}

test_shards_under_gnu_parallel_make_the_single_run() {
  nonet generate -n 31 --seed 7 --grade easy,hard | sort >single
  HOME=$PWD PATH=$(dirname "$(readlink -f "$RUNFILES/$PARALLEL_PROGRAM")"):$PATH \
    parallel nonet generate -n 31 --seed 7 --grade easy,hard --shard '{}/4' -o 'part{}.pb' ::: 1 2 3 4
  cat part?.pb | nonet dedupe --to pb | nonet grade | sort | cmp - single
  expect_status 2 nonet generate --shard 1/4
  expect_in err "shards need a seed"
  expect_status 2 nonet generate --seed 1 --shard 0/4
}

test_a_hard_order_stops_with_its_hit_rate() {
  expect_status 3 nonet generate --clues 17 --symmetry none -n 100 --time-limit 1 -o kept.txt
  expect_in err "the time limit stopped the run after"
  expect_in err "hit rate"
  expect_status 2 nonet generate --clues 16 --ledger used.db
  [[ ! -e used.db ]] || fail "a refused order made a ledger"
}

test_a_pattern_may_come_through_a_pipe() {
  expect_status 0 nonet generate --pattern <(printf 'size 4\nthermo r1c1 r1c2 r1c3\n') --to nonet
  expect_in out "thermo r1c1 r1c2 r1c3"
}

test_a_pattern_is_a_picture_or_a_puzzle() {
  printf '# Two steps\r\n# . . #\r\n. # . .\r\n. . # #\r\n. # . .\r\n' >picture
  expect_equal "$(nonet generate --quiet --pattern picture | tr 1-4 x)" x..x.x....xx.x..
  nonet generate --seed 1 --grade easy --to jsonl >puzzle.jsonl
  expect_equal "$(nonet generate --quiet --pattern puzzle.jsonl | tr 1-9 x)" \
    "$(nonet convert puzzle.jsonl | tr 1-9 x)"
}

run_tests
