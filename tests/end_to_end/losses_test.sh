#!/usr/bin/env bash
# Whatever becomes of a run, nothing that was in a file is lost.
# shellcheck source=tests/end_to_end/harness.sh
source tests/end_to_end/harness.sh

# The output that each command writes, and its arguments. IN stands for the input.
readonly WRITERS=(
  "out.jsonl generate --pattern IN -n 20"
  "out.jsonl check IN"
  "out.jsonl solve IN"
  "out.jsonl candidates IN"
  "out.jsonl grade IN"
  "out.jsonl hint IN"
  "out.jsonl explain IN"
  "out.jsonl verify IN"
  "out.txt describe IN"
  "out.jsonl repair IN"
  "out.jsonl convert IN"
  "out.csv convert IN"
  "out.jsonl dedupe IN"
  "out.jsonl dedupe --ledger used.db IN"
  "out.svg render IN"
  "out.pdf render IN"
  "out.pdf book --input IN"
  "out.pdf book --ledger used.db --cover cover.pdf --input IN"
)

# Prints graded records with titles.
records() {
  nonet generate -q -n "$1" --seed "$2" --grade any --to jsonl | sed 's/^{/{"title":"Mine",/'
}

# Runs `scene OUTPUT COMMAND...` for each writer, in a folder where every file that it might write
# holds a commented record, and expects a status that matches the pattern. Each file must then be
# there still, or in a copy that the user was told of.
for_each_writer() {
  local scene=$1 statuses=$2 writer words file copy status
  { echo "# my notes" && records 1 1; } >former
  records 1 2 >one.jsonl
  for writer in "${WRITERS[@]}"; do
    echo "$scene: $writer"
    read -ra words <<<"$writer"
    rm -rf run && mkdir run && cd run
    for file in "${words[0]}" out.pb out.txtpb cover.pdf; do cp ../former "$file"; done
    status=0
    "$scene" "${words[@]}" 2>../log || status=$?
    [[ $status =~ ^($statuses)$ ]] || fail "the status is $status:" "$(cat ../log)"
    ((status != 0)) || expect_in ../log "is kept as"
    for file in "${words[0]}" out.pb out.txtpb cover.pdf; do
      cmp -s "$file" ../former && continue
      copy=$(grep -oP "the former \\Q$file\\E is kept as \\K.*" <(sed 's/former link\./former out./' ../log)) || fail "$file is lost:" "$(cat ../log)"
      cmp "$copy" ../former
    done
    cd ..
  done
}

# Runs a writer on this input.
write_from() {
  local input=$1 output=$2
  shift 2
  "${prefix[@]}" nonet "${@/#IN/$input}" -o "$output" "${suffix[@]}"
}
prefix=()
suffix=()

# Runs a writer on work without end.
write_for_ever() {
  [[ $2 != generate ]] || set -- "$1" generate -n 1000000000
  yes "$(cat ../one.jsonl)" | write_from /dev/stdin "$@"
  return "${PIPESTATUS[1]}"
}

on_its_input() { write_from "$1" "$@"; }
on_a_link_to_its_input() { ln -s "$1" "link.${1#*.}" && write_from "$1" "link.${1#*.}" "${@:2}"; }
on_an_existing_file() { write_from ../one.jsonl "$@"; }
on_a_full_disk() { (ulimit -f 0 && write_from ../one.jsonl "$@") 2>&1 | cat >&2; }

test_output_on_the_input() { for_each_writer on_its_input '0|2'; }
test_output_on_a_link_to_the_input() { for_each_writer on_a_link_to_its_input '0|2'; }
test_output_on_an_existing_file() { for_each_writer on_an_existing_file 0; }
test_a_full_disk() { for_each_writer on_a_full_disk 2; }

test_a_time_limit() {
  suffix=(--time-limit 0.1)
  for_each_writer write_for_ever 3
}

test_sigint() {
  prefix=(timeout --foreground -s INT 0.2)
  for_each_writer write_for_ever 124
}

test_sigkill() {
  prefix=(timeout --foreground -s KILL 0.2)
  for_each_writer write_for_ever '124|137'
}

test_the_table_has_every_command_with_an_output() {
  local command
  for command in $(nonet --list-commands); do
    nonet "$command" --help >help
    ! grep -q -- '--output FILE' help || [[ ${WRITERS[*]} == *" $command "* ]] || fail "$command is missing"
  done
}

test_no_copy_is_made_when_nothing_is_lost() {
  nonet generate -n 3 --seed 1 -o a.txt
  nonet generate -n 5 --seed 1 -o a.txt
  nonet convert a.txt -o a.pb
  nonet convert a.txt -o a.jsonl
  for command in check grade hint; do
    nonet $command a.pb -o a.pb
    nonet $command a.jsonl -o a.jsonl
  done
  nonet generate -o a.txt --overwrite
  expect_equal "$(ls -A)" $'a.jsonl\na.pb\na.txt'
}

test_dedupe_run_twice_keeps_the_puzzles_that_the_ledger_took() {
  nonet generate -n 5 --seed 1 -o a.pb
  cp a.pb before
  nonet dedupe a.pb --ledger used.db -o a.pb
  expect_status 0 nonet dedupe -q a.pb --ledger used.db -o a.pb
  expect_in err "the former a.pb is kept as a.pb.~1~"
  cmp a.pb.~1~ before
}

test_a_run_that_delivers_nothing_uses_up_nothing() {
  { nonet generate -n 3 --seed 1 && echo 12345; } >a.txt
  expect_status 2 nonet dedupe a.txt --ledger used.db --to jsonl -o a.txt
  expect_equal "$(nonet generate -n 3 --seed 1 --ledger used.db)" "$(head -n 3 a.txt)"
}

test_a_recorded_volume_is_kept_whole() {
  local book=(nonet book --section easy:2 --cover cover.pdf -o v.pdf)
  "${book[@]}" --ledger used.db
  mkdir first && cp v.* cover.pdf first
  "${book[@]}" --ledger used.db
  "${book[@]}"
  for file in v.pdf v.pb v.txtpb cover.pdf; do
    cmp "first/$file" "${file/./.original.}"
    [[ -s ${file/./.original2.} ]]
  done
  nonet book v.original.txtpb -o again.pdf
  cmp again.pdf first/v.pdf
}

test_a_search_that_gives_up_keeps_what_was_stored() {
  local limit
  tail -n 6 "$RUNFILES/tests/fixtures/rated.tsv" | nonet grade --to pb | nonet hint --to pb |
    nonet check --minimal --to pb | nonet solve --count --to jsonl >stored.jsonl
  for limit in "grade --budget 10" "grade --level-only" "check --budget 1" "solve --count --budget 1" "repair --budget 1"; do
    # shellcheck disable=SC2086 # The arguments are separate words.
    nonet $limit "$(head -n 1 stored.jsonl)" --to jsonl >again.jsonl 2>err || true
    expect_in err "kept the stored results of 1 puzzle"
    expect_equal "$(cat again.jsonl)" "$(head -n 1 stored.jsonl)"
  done
  # Results that there was no time to verify may be another puzzle's.
  expect_status 3 nonet convert stored.jsonl --time-limit 0.000001 --to csv
  ! grep -q unique out || fail "a verdict was passed on unverified"
}

test_runs_that_write_one_file_at_once_lose_nothing() {
  local round seed
  for round in {1..15}; do
    for seed in 1 2 3 4; do nonet generate -q -n 50 --seed $seed -o "$round.txt" 2>/dev/null & done
    wait
    expect_equal "$(cat "$round".txt* | sort -u | wc -l)" 200
  done
}

test_a_dangling_link_is_written_through() {
  mkdir real && ln -s real/a.txt first && ln -s first link.txt && ln -s loop.txt loop.txt
  nonet generate --seed 1 -o link.txt
  [[ -L link.txt && -L first && -s real/a.txt ]] || fail "a link was replaced"
  expect_status 2 nonet generate -o loop.txt
}

test_a_book_that_is_stopped_keeps_its_finished_sections() {
  local book=(nonet book --section easy:3 --section evil:6000 --even-effort --seed 1 --time-limit 2 -o a.pdf)
  expect_status 3 "${book[@]}"
  expect_in err "while making the puzzles; kept its 3 puzzles"
  expect_status 3 "${book[@]}"
  cmp a.pb a.unfinished.pb
  sed -i 's/6000/2/' a.txtpb
  nonet book a.txtpb -o a.pdf
  nonet book --section easy:3 --section evil:2 --even-effort --seed 1 -o whole.pdf
  cmp a.pdf whole.pdf
}

test_a_stale_grade_is_replaced() {
  tail -n 1 "$RUNFILES/tests/fixtures/rated.tsv" | cut -f 1 | sed 's/.*/{"givens":"&","grade":{"rating":1.2,"effort":1}}/' >a.jsonl
  nonet grade a.jsonl --level-only -o a.jsonl
  expect_in a.jsonl LEVEL_EVIL
  expect_in a.jsonl.~1~ '"rating":1.2'
}

run_tests
