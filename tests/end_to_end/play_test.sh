#!/usr/bin/env bash
# Plays in tmux, which provides a real pseudo-terminal and can read its screen.
# shellcheck source=tests/end_to_end/harness.sh
source tests/end_to_end/harness.sh

export LC_ALL=C.UTF-8

term() {
  tmux -S socket -f /dev/null "$@"
}

open_terminal() {
  export XDG_STATE_HOME=$PWD/state
  term -u new-session -d -x 80 -y 24 "PS1='ready> ' bash --norc"
  trap 'term kill-server' EXIT
}

wait_for() {
  local _
  for _ in {1..600}; do
    term capture-pane -p >screen
    grep -qF -- "$1" screen && return
    sleep 0.05
  done
  fail "expected '$1' on the screen:" "$(cat screen)"
}

play() {
  term send-keys -l "clear; sh -c 'echo \$\$ >pid; exec nonet play $*'; echo status \$?"$'\n'
  wait_for "q quit"
}

test_a_whole_game_with_a_kill_and_a_resume() {
  local puzzle solution i
  puzzle=$(nonet generate --grade easy --seed 1 | cut -f 1)
  solution=$(nonet solve "$puzzle")
  open_terminal
  play "$puzzle"
  for ((i = 0; i < 81; ++i)); do
    term send-keys "${solution:i:1}" Right
    ((i % 9 < 8)) || term send-keys j
    ((i == 40)) || continue
    wait_for r5c6
    term send-keys Enter
    wait_for "All correct so far"
    grep "All correct" screen >before
    kill -KILL "$(cat pid)"
    wait_for "status 137"
    term respawn-pane -k
    play
    wait_for Resumed
    term resize-window -x 120 -y 50
    # The middle cell of the grid, in the layout with all pencil marks.
    wait_for "┏━━━━━━━━━━━━━━━━━━━━━━━┳"
    term send-keys -l $'\e[<0;47;19M\e[<0;47;19m'
    wait_for r5c6
    term send-keys Enter
    wait_for "$(sed 's/ *$//' before)"
  done
  wait_for "Solved in"
  term send-keys q
  wait_for "status 0"
  expect_equal "$(ls state/nonet/games)" ""
}

test_signals_leave_the_terminal_as_it_was() {
  local signal
  open_terminal
  for signal in TERM HUP INT QUIT; do
    play --size 6
    kill "-$signal" "$(cat pid)"
    wait_for "the game is saved"
    expect_equal "$(term display -p '#{alternate_on}#{mouse_any_flag}#{cursor_flag}')" 001
  done
}

test_no_color_is_honoured() {
  export NO_COLOR=1
  open_terminal
  play --seed 1
  term send-keys m '?' '?' '?' '?'
  wait_for "Put "
  term capture-pane -e -p >screen
  if grep -qE $'\e\\[([0-9]+;)*[39][0-8][m;]' screen; then fail "colour on the screen"; fi
}

test_a_stored_game_still_opens_and_a_damaged_one_is_kept() {
  mkdir -p state/nonet/games
  echo junk >state/nonet/games/a.game
  open_terminal
  play
  wait_for "cannot resume"
  term send-keys q
  wait_for "status 0"
  expect_equal "$(cat state/nonet/games/a.game.unreadable)" junk
  cp "$RUNFILES/tests/samples/v1.game" state/nonet/games
  play
  wait_for "Killer 6x6"
  wait_for PENCIL
  wait_for "r1c2  12"
  term send-keys u Enter
  wait_for "35 cells to go"
}

test_hints_in_columns_and_on_a_terminal() {
  local puzzle=12343412214..3..
  expect_equal "$(nonet hint $puzzle | cut -f 2,3)" $'full-house\tr4c1=4'
  expect_equal "$(nonet hint $puzzle --stage where | cut -f 2-)" $'-\t-\tLook at box 3.'
  expect_equal "$(nonet explain $puzzle | wc -l)" 4
  nonet hint $puzzle --to jsonl | grep -qF '"placements":[{"cell":12,"digit":4}]'
  NO_COLOR=1 on_terminal "nonet hint $puzzle"
  expect_in screen "+4"
  expect_status 1 nonet hint 1...............
  expect_status 2 nonet play $puzzle
}

test_steps_are_never_dropped_by_a_format() {
  local puzzle=12343412214..3.. format
  expect_status 2 nonet explain $puzzle -o steps.csv
  expect_in err "csv has no place for steps"
  [[ ! -e steps.csv ]] || fail "a file without the steps was written"
  for format in line grid jsonl textproto pb; do
    expect_status 0 nonet hint $puzzle --to $format
    expect_in out r4c1
  done
}

run_tests
