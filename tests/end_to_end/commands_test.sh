#!/usr/bin/env bash
# What each command prints, and its exit status.
# shellcheck source=tests/end_to_end/harness.sh
source tests/end_to_end/harness.sh

readonly UNIQUE=.451...2821......5........9...38.7...5.7.6.1...6.54...5........8......4249...256.
readonly TWELVE=1234............
readonly TAB=$'\t'

test_check_gives_verdicts_with_evidence() {
  expect_status 0 nonet check $UNIQUE
  expect_equal "$(cat out)" "$UNIQUE${TAB}unique$TAB-"
  expect_status 1 nonet check .23434..432121.. 11.............. 12....3....3....
  expect_equal "$(cut -f 2,3 out)" "unique$TAB-
invalid${TAB}clash=r1c1,r1c2
unsolvable$TAB-"
}

test_check_shows_two_solutions_and_where_they_differ() {
  expect_status 1 nonet check ..3434....434321
  expect_in out "multiple${TAB}solutions=1234341221434321,2134341212434321 differ=r1c1,r1c2,r3c1,r3c2"
}

test_check_reports_a_wrong_stored_solution() {
  expect_status 0 nonet check ".234341221434321 1234341221434321"
  expect_status 1 nonet check ".234341221434321 2134341212434321"
  expect_in out "unique${TAB}stored-solution=wrong"
}

test_solve_counts_and_lists() {
  expect_status 0 nonet solve .234341221434321
  expect_equal "$(cat out)" 1234341221434321
  expect_status 1 nonet solve $TWELVE
  expect_equal "$(cat out)" -
  expect_in err multiple
  expect_status 1 nonet solve --count $TWELVE
  expect_equal "$(cat out)" 12
  expect_status 1 nonet solve --count --limit 5 $TWELVE
  expect_equal "$(cat out)" 5+
  expect_status 1 nonet solve --all $TWELVE
  expect_equal "$(sort -u out | wc -l)" 12
  expect_status 0 nonet solve --stats .234341221434321
  expect_in err "guesses 0, depth 0, time"
}

test_grade_always_has_seven_columns() {
  expect_status 1 nonet grade $UNIQUE $TWELVE
  expect_equal "$(head -n 1 out | cut -f 2-5,7)" "moderate${TAB}2.0${TAB}0${TAB}0${TAB}direct-hidden-pair"
  expect_equal "$(tail -n 1 out)" "$TWELVE$TAB-$TAB-$TAB-$TAB-$TAB-$TAB-"
  expect_in err "argument 2: multiple"
}

test_convert_writes_what_the_format_can_hold() {
  nonet generate -n 3 --seed 1 >puzzles
  for file in a.csv a.sdk a.opensudoku a.fpuzzles; do
    expect_status 0 nonet convert puzzles -o $file
    nonet convert $file | cmp - puzzles
  done
  expect_equal "$(nonet convert "$(nonet convert $UNIQUE --to sudokupad)")" $UNIQUE
  expect_equal "$(nonet solve $UNIQUE --to sdk | nonet convert)" "$(nonet solve $UNIQUE)"
  cp a.sdk before
  expect_status 2 nonet convert $TWELVE -o a.sdk
  expect_in err "sdk cannot hold any size but 9x9"
  cmp a.sdk before
  expect_equal "$(nonet convert --alphabet wxyz <<<.xyzyzwxxwzyzyxw)" .234341221434321
}

test_the_documented_formats_are_read() {
  local example
  awk '/^```/ { file = /text/ ? "example" ++n : ""; next } file { print >file }' "$RUNFILES/docs/formats.md"
  for example in example*; do
    expect_status 0 nonet convert "$example"
  done
}

test_a_setter_has_answers() {
  printf '%s\n' 'size 4' 'given 3 r1c1' 'given 2 r4c4' 'thermo r2c1 r2c2' 'cage 3 r3c1 r4c1' >draft.nonet
  expect_status 1 nonet check --why draft.nonet
  expect_equal "$(cut -f 2,3 out)" "unsolvable${TAB}conflict=cage@r3c1,thermometer@r2c1"
  on_terminal "nonet check draft.nonet"
  expect_in screen "No grid obeys all of these: the cage at r3c1, the thermometer at r2c1."
  expect_status 1 nonet solve --estimate $TWELVE
  expect_equal "$(cat out)" "12${TAB}12${TAB}12"
  expect_status 0 nonet repair --add greater-than,thermo --minimal $TWELVE -o sound.nonet
  expect_in err "; added "
  expect_status 0 nonet check sound.nonet
}

test_stored_answers_pass_on_until_the_puzzle_is_edited() {
  local sample=$RUNFILES/tests/samples/v2.answers.jsonl
  expect_status 0 nonet convert --to jsonl "$sample"
  expect_equal "$(cat out)" "$(cat "$sample")"
  sed 's/"givens":"11/"givens":"12/; s/"givens":"1234/"givens":"..../' "$sample" >edited.jsonl
  expect_status 0 nonet convert --to jsonl edited.jsonl
  expect_equal "$(grep -c '"conflict"' out)" 0
  expect_in out '"estimate":288'
}

test_every_answer_keeps_its_line() {
  local puzzle=1..4.4.22.4.4..1 solution=1234341221434321
  printf 'puzzle,entries\n' >answers.csv
  printf "$puzzle,%s\n" $solution "I give up" 1 >>answers.csv
  expect_status 2 nonet verify answers.csv
  expect_equal "$(cut -f 2,3 out | xargs)" "solved - mistaken entries=unreadable mistaken entries=unreadable"
  expect_in err "answers.csv:3: entries: "
  expect_status 0 nonet verify "{\"givens\": \"$puzzle\", \"entries\": \"$solution\"}"
  expect_in out solved
  expect_status 0 nonet verify "$puzzle $solution" "$puzzle $solution"
  expect_in err "2 had no entries, so the stored solution was judged"
}

test_repair_tells_what_it_changed() {
  expect_status 0 nonet repair "..3434....434321 2134341212434321" 3234341221434321
  expect_equal "$(nonet check out | cut -f 2)" $'unique\nunique'
  expect_in err "argument 1: it was multiple; added r1c1=2"
  expect_in err "argument 2: it was invalid; removed r1c1=3; without any one of r1c1=3 it has one"
  expect_status 1 nonet repair '{"size":4,"cages":[{"sum":2,"cells":[0,1]}]}'
  expect_status 0 nonet check --minimal "$(nonet generate --symmetry none --quiet)" .234341221434321
  expect_equal "$(cut -f 3 out | cut -c 1-19)" $'-\nredundant=r1c2,r1c3'
}

test_generate_reports_a_seed_that_repeats_the_run() {
  expect_status 0 nonet generate -n 7
  expect_equal "$(lines_in out)" 7
  expect_equal "$(nonet generate -n 7 --seed "$(grep -o '[0-9]*$' err)")" "$(cat out)"
}

test_a_terminal_gets_drawings_and_sentences() {
  LANG=C.UTF-8 LC_ALL='' on_terminal "nonet check $UNIQUE"
  expect_in screen "┌───────┬───────┬───────┐"
  expect_in screen "exactly one solution"
  on_terminal "nonet grade $UNIQUE"
  expect_in screen "moderate, rated 2.0"
  nonet generate -n 50 --seed 1 >many.txt
  on_terminal "nonet grade many.txt"
  expect_in screen "very-hard"
  nonet generate -n 3 --variant killer --size 4 --seed 1 >killers.txt
  on_terminal "nonet grade killers.txt"
  ! grep -q "This one uses" screen || fail "one of many was explained"
  on_terminal "nonet generate --to pb"
  expect_in screen "pb is binary"
}

test_cage_lists_sets() {
  expect_equal "$(nonet cage 17 3 8 9)" "4 6 7"
  expect_equal "$(nonet cage 20 3)" $'3 8 9\n4 7 9\n5 6 9\n5 7 8'
  expect_equal "$(nonet cage 20 2 --size 16 --include 16)" "4 16"
  expect_equal "$(printf '3 2\r\n\n4 2' | nonet cage)" $'1 2\n\n1 3'
  expect_status 0 nonet cage 2 2
  expect_equal "$(cat out)" ""
  expect_status 2 nonet cage 17 three
  expect_status 2 nonet cage 17 3 10
  expect_status 2 nonet cage <<<$'3 2\nx 2\n4 2'
  expect_in err "standard input:2: 'x' is not"
  expect_in out "1 3"
  on_terminal "nonet cage 22 3"
  expect_in screen "In every set: 9."
}

test_other_kinds_keep_their_rules_in_every_format() {
  nonet generate --variant killer,jigsaw,x --size 6 --seed 1 >puzzle
  for format in line grid jsonl textproto pb; do
    nonet grade --to $format puzzle | nonet check | cut -f 1 | cmp - puzzle
  done
}

test_cages_and_regions_are_drawn() {
  echo '{"size":4,"regions":[0,0,0,1,0,2,1,1,2,2,3,1,2,3,3,3],"cages":[{"sum":7,"cells":[2,3]}]}' >puzzle
  expect_status 1 nonet check --to grid puzzle
  expect_equal "$(head -n 4 out)" "# +===+===+7==+===+
# # .   . | . : . #
# +    ...+===+---+
# # . : . : .   . #"
}

test_a_title_cannot_control_the_terminal() {
  echo '{"title":"\u001b[2Jx","size":4}' >title.jsonl
  NO_COLOR=1 on_terminal "nonet check title.jsonl"
  expect_in screen '\x1b[2Jx'
  ! grep -q $'\e' screen || fail "an escape reached the terminal"
}

test_wrong_usage_names_the_cause() {
  expect_status 2 nonet
  expect_status 2 nonet shuffle
  expect_in err "'shuffle' is not a command"
  expect_status 2 nonet generate -n -3
  expect_status 2 nonet generate --symmetry spiral
  expect_in err rotate90
  expect_status 2 nonet generate -o puzzles.docx
  NONET_TARGET=abacus expect_status 2 nonet check $UNIQUE
  expect_in err sse2
}

test_version_names_the_generator_and_grader_that_records_name() {
  expect_status 0 nonet generate --variant killer --size 6 --grade any --to jsonl
  local generator grader
  generator=$(grep -oP '"generatorVersion":\K\d+' out)
  grader=$(grep -oP '"graderVersion":\K\d+' out)
  expect_status 0 nonet --version
  expect_in out "(generator $generator, grader $grader)"
}

run_tests
