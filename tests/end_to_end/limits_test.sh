#!/usr/bin/env bash
# Work that is far too long ends by itself. The timeouts only catch a run that would go on.
# shellcheck source=tests/end_to_end/harness.sh
source tests/end_to_end/harness.sh

readonly ENDLESS=(
  "generate -n 1000000000"
  "generate --size 25 --variant killer --grade evil"
  "check killers"
  "check --minimal killers"
  "solve --count --limit unlimited empty"
  "candidates killers"
  "solve --all --limit unlimited empty"
  "grade killers"
  "hint --all killers"
  "explain killers"
  "repair killers"
  "verify killers"
  "describe pipe"
  "convert pipe"
  "dedupe full"
  "dedupe grids grids grids grids grids grids"
  "render pipe -o a.svg"
  "render few --width 3000 -o a.png"
  "render many -o a.pdf"
  "book --section evil:6000 -o a.pdf"
  "book --input pipe -o a.pdf"
  "book --input many --printer home -o a.pdf"
  "feed --start 2027-01-01 --days 3000 -o series"
  "site many -o pages"
)

repeated() { awk -v count="$1" '{ for (i = 0; i < count; i++) print }'; }

test_every_command_obeys_its_time_limit() {
  local run command
  grep unique "$RUNFILES/tests/fixtures/killers.tsv" | cut -f 1 | repeated 2000 >killers
  nonet generate --size 25 --grade easy --seed 1 | nonet solve | repeated 5000 >full
  nonet generate -n 10000 --seed 1 | tee many | sed -n 1,500p >few
  printf '%081d\n' 0 >empty
  printf '{%s},' '"row":'{0,6,12,18,24,30,36,42}',"column":'{0,6,12,18,24,30,36,42} |
    sed 's/^/{"grids":[/; s/,$/]}/' >grids
  mkfifo pipe
  exec 3<>pipe
  for run in "${ENDLESS[@]}"; do
    # shellcheck disable=SC2086 # The arguments are separate words.
    expect_status 3 timeout -s KILL 30 nonet $run --time-limit 0.2
  done
  # The server's limit is for each request, and has its test beside the other routes.
  for command in $(nonet --list-commands | grep -vx serve); do
    nonet "$command" --help >help
    ! grep -q -- --time-limit help || [[ " ${ENDLESS[*]}" == *" $command "* ]] || fail "$command is missing"
  done
}

test_an_order_that_a_small_grid_cannot_meet_ends_by_itself() {
  expect_status 3 nonet generate --size 4 --variant x --grade hard
  expect_status 3 nonet book --size 6 --section evil:20 -o a.pdf
  expect_in err "only a handful"
  expect_status 2 nonet book --size 20 --variant killer -o a.pdf
  expect_in err "give --section"
  expect_status 2 nonet book --size 25 --variant killer --section easy -o a.pdf
  expect_in err "choose a larger trim"
}

test_an_option_is_met_or_refused() {
  expect_status 0 nonet generate --variant greater-than --clues 0
  expect_status 3 nonet generate --variant renban --size 6 --clues 0
  expect_in err "only a given can rule out"
  expect_status 2 nonet generate --variant thermo --cage-size 2-4
  printf 'size 6\nanti-knight\n' >sixteen-characters
  expect_status 2 nonet generate --pattern sixteen-characters
  printf 'xx.xx.xx.x.x.\nx.x.x.x..xx.xx.xx.x.x.x\n' >ragged
  expect_status 0 nonet generate --pattern ragged
  expect_status 2 nonet generate --clues 0
  expect_equal "$(nonet generate --variant killer --size 6 --clues 0 --grade easy | grep -oP '"givens":"\K[^"]*' | tr -d .)" ""
  expect_status 2 nonet generate --shape-symmetry rotate180
  expect_status 2 nonet book --shape-symmetry rotate180 -o a.pdf
  expect_status 2 nonet book --input "$RUNFILES/tests/samples/v1.book.pb" --even-effort -o a.pdf
  echo 'sections { count: 1 } sections { count: 1 size: 4 variants: VARIANT_KILLER }' >mixed
  expect_status 0 nonet book mixed --shape-symmetry rotate180 -o a.pdf
}

test_a_stopped_book_keeps_the_section_in_progress() {
  local kept
  expect_status 3 nonet book --section evil:6000 --time-limit 2 --ledger used.db -o a.pdf
  expect_in err "--ledger used.db"
  kept=$(nonet convert a.pb | wc -l)
  expect_in a.txtpb "count: $kept"
  expect_in a.txtpb "count: $((6000 - kept))"
}

test_a_lock_of_another_programs_on_the_folder_delays_nothing() {
  expect_status 0 timeout -s KILL 30 flock . nonet generate -o a.txt
}

test_what_would_fill_the_memory_is_refused() {
  expect_status 2 nonet book --section easy:4000 --section hard:4000 --printer home -o a.pdf
  expect_in err "section 2: the puzzles of a book may have 500000 cells"
  seq 2000 | sed 's/.*/{"size":9}/' >empty
  expect_status 2 nonet render empty --marks -o a.pdf
  expect_in err "split the input before puzzle"
}

test_the_default_book_suits_its_kind() {
  expect_status 0 nonet book --size 6 --seed 1 -o six.pdf
  expect_equal "$(nonet grade six.pb | cut -f 2 | uniq | xargs)" "easy moderate hard very-hard"
  for kind in "4 --variant "{killer,jigsaw,x,windoku,anti-knight} "6 --variant anti-knight" "7 --variant jigsaw" 10; do
    # shellcheck disable=SC2086 # The arguments are separate words.
    expect_status 0 nonet book --size $kind --seed 1 -o other.pdf
  done
  expect_status 0 nonet book --size 5 --variant jigsaw --seed 1 -o five.pdf
  expect_in err "left out the level evil"
  expect_status 0 nonet book --size 16 --variant killer --section moderate:1 --seed 1 -o large.pdf
  expect_in err "of 8.5x11"
}

run_tests
