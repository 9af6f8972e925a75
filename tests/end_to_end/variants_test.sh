#!/usr/bin/env bash
# shellcheck source=tests/end_to_end/harness.sh
source tests/end_to_end/harness.sh

readonly SAMPLES=$RUNFILES/tests/samples/v1.1
readonly THERMO='"constraints":[{"thermometer":{"cells":[0,1,2]}}]'

field() { grep -o "\"$1\":\"[^\"]*\"" | cut -d '"' -f 4; }

test_the_samples_keep_their_solutions_and_ids() {
  local format count
  for format in jsonl pb grid fpuzzles; do
    expect_status 0 nonet solve "$SAMPLES.$format"
    count=$(lines_in out)
    ((count >= 6)) || fail "only $count puzzles in $format"
    expect_equal "$(cat out)" "$(field solution <"$SAMPLES.jsonl" | head -n "$count")"
    expect_equal "$(nonet convert "$SAMPLES.$format" | nonet dedupe --to jsonl | field id)" \
      "$(field id <"$SAMPLES.jsonl" | head -n "$count")"
  done
}

test_what_was_not_read_gets_a_notice() {
  expect_status 0 nonet check "$SAMPLES.jsonl"
  expect_in err ":1: not read as rules: the words of its ruleset"
  expect_in err ":2: not read as rules: 2 drawn lines"
  on_terminal "nonet convert $SAMPLES.jsonl"
  expect_in screen "> Each line has its usual rule."
  expect_in screen "r4c2<r5c2<r6c2<r6c1"
}

test_a_puzzle_with_unread_drawings_is_never_a_repeat() {
  expect_status 0 nonet dedupe '{"size":4,"unread":["1 drawn line"]}' '{"size":4,"unread":["1 drawn circle"]}'
  expect_equal "$(lines_in out)" 2
}

test_evidence_names_clues() {
  expect_status 1 nonet check "{\"givens\":\"3.2.............\",$THERMO}"
  expect_in out "broken=thermometer@r1c1"
  expect_status 0 nonet check --minimal "{\"givens\":\"1234341221434321\",$THERMO}"
  expect_in out " redundant-clues=thermometer@r1c1"
}

test_candidates_are_those_of_the_solutions() {
  expect_status 1 nonet candidates "{\"size\":4,$THERMO}"
  expect_equal "$(cut -f 2,3 out | cut -d , -f 1-4)" $'multiple\t12,23,34,1234'
  expect_status 0 nonet candidates .234341221434321
  expect_equal "$(cut -f 3 out)" 1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1
  expect_status 1 nonet candidates 11..............
  expect_equal "$(cut -f 2,3 out)" $'invalid\t-'
  on_terminal "nonet candidates 12343412........"
  expect_in screen "Its solutions differ in"
}

test_repair_keeps_the_rules_and_names_canvas_cells() {
  expect_status 0 nonet repair "{\"size\":4,\"grids\":[{},{\"row\":2,\"column\":2}],$THERMO}"
  grep -qE 'r[56]c[3-6]=' err || fail "$(cat err)"
  expect_in out thermometer
  mv out repaired
  expect_status 0 nonet check repaired
}

test_variants_are_graded_and_taught() {
  local command
  for command in grade hint explain; do
    expect_status 0 nonet $command "{\"givens\":\".....41221434321\",$THERMO}"
  done
  expect_status 0 nonet generate --variant samurai --grade easy --seed 1 -o samurai.pb
  expect_status 0 nonet explain samurai.pb
  grep -qE $'\tr2[01]c[0-9]+=' out || fail "no move names a cell of the canvas"
}

test_books_and_ledgers_take_the_new_kinds() {
  expect_status 0 nonet book --variant thermo --section easy:2 --section hard:1 --ledger used.db --seed 1 -o thermo.pdf
  expect_status 0 nonet dedupe --ledger used.db thermo.pb
  expect_equal "$(lines_in out)" 0
  expect_status 0 nonet book --variant samurai --section easy:1 -o samurai.pdf
}

test_every_kind_is_drawn_and_explained() {
  expect_status 0 nonet render "$SAMPLES.jsonl" -o puzzles.pdf
  expect_status 0 nonet render "$SAMPLES.jsonl" --solution -o answer.svg
  expect_status 0 nonet book --input "$SAMPLES.jsonl" -o book.pdf
  expect_status 2 nonet render '{"size":4,"constraints":[{"whiteDot":{"cells":[0,5]}}]}' -o dot.svg
  expect_in err "the white dot at r1c1 joins cells that share no side"
}

run_tests
