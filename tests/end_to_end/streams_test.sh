#!/usr/bin/env bash
# Files, pipes, limits and failures.
# shellcheck source=tests/end_to_end/harness.sh
source tests/end_to_end/harness.sh

test_a_pb_file_serves_every_command_and_protoc() {
  expect_status 0 nonet generate -n 100 -o a.pb
  expect_status 0 nonet check a.pb
  expect_status 0 nonet grade a.pb
  cat a.pb a.pb | (cd "$RUNFILES" && "$PROTOC" --decode=nonet.v1.PuzzleSet proto/puzzle.proto) >out
  expect_equal "$(grep -c givens: out)" 200
}

test_a_pipeline_keeps_every_field() {
  nonet generate -n 20 --seed 3 --to pb | nonet grade --to pb | nonet check --to jsonl >piped
  nonet generate -n 20 --seed 3 --grade any --to jsonl | cmp - piped
  nonet check --to jsonl "$RUNFILES/tests/samples/v1.pb" >checked || true
  for field in title author source id origin progress grade cages regions rules; do
    expect_in checked "\"$field\":"
  done
}

test_packed_files_stream() {
  nonet generate -n 3 --seed 4 >plain
  gzip -k plain
  tar -czf set.tgz plain plain.gz
  nonet check <plain.gz | cut -f 1 | cmp - plain
  expect_equal "$(nonet check -q set.tgz | cut -f 1)" "$(cat plain plain)"
  head -c 60 plain.gz >cut.gz
  expect_status 2 nonet check cut.gz
  expect_in err "cut.gz: it cannot be unpacked"
  { head -c -8 plain.gz && printf 'crc!' && tail -c 4 plain.gz; } >altered.gz
  expect_status 2 nonet check altered.gz
}

test_a_file_that_expands_without_end_is_refused() {
  printf '%10000000s' '' | gzip >spaces.gz
  expect_status 2 nonet check <(while cat spaces.gz; do :; done)
  expect_in err "with no puzzle among them"
}

test_output_is_valid_input() {
  nonet generate -n 5 --seed 4 >plain
  for format in line grid jsonl textproto pb; do
    nonet grade --to $format plain | nonet check | cut -f 1 | cmp - plain
  done
}

test_results_keep_their_order_on_any_threads() {
  nonet generate -n 5000 --seed 5 | sed '0~7s/[1-9]/./; 0~1000s/$/ # remark/' >puzzles
  expect_status 1 nonet check --threads 1 puzzles
  mv out expected
  expect_equal "$(cut -f 1 expected)" "$(cut -c 1-81 puzzles)"
  expect_status 1 nonet check --threads 5 puzzles
  cmp out expected
  nonet check --to pb puzzles >records.pb || true
  expect_status 1 nonet check records.pb
  cmp out expected
}

test_a_bad_line_is_named_and_the_rest_processed() {
  nonet generate -n 300 --seed 6 | sed '200s/.$//' >puzzles.txt
  expect_status 2 nonet check puzzles.txt missing.txt
  expect_equal "$(lines_in out)" 299
  expect_in err "puzzles.txt:200: 80 cells"
  expect_in err "missing.txt: cannot open"
  expect_status 2 nonet check /dev/null
  expect_in err "no puzzle"
}

test_a_typo_in_a_small_puzzle_spares_its_neighbours() {
  local typo
  for typo in '1s/\./5/' '3s/\./5/' '3s/\.//'; do
    nonet generate --size 4 -n 16 --seed 1 | sed "$typo" >puzzles.txt
    expect_status 2 nonet check puzzles.txt
    expect_equal "$(lines_in out)" 15
    expect_in err "puzzles.txt:${typo:0:1}: "
  done
}

test_a_heading_of_column_names_is_passed_over() {
  printf 'puzzle\tnote\n.234341221434321\tsmall\n' >table.tsv
  expect_status 0 nonet check table.tsv
  expect_equal "$(lines_in out)" 1
}

test_a_file_is_not_replaced_when_something_would_be_lost() {
  { nonet generate --seed 1 && echo 12345; } >mine.txt
  cp mine.txt before
  expect_status 2 nonet check mine.txt --to jsonl -o mine.txt
  expect_status 2 nonet solve mine.txt -o mine.txt
  expect_in err "also the input"
  expect_status 2 nonet check missing.txt -o mine.txt
  cmp mine.txt before
}

test_a_full_disk_is_an_error() {
  expect_status 2 nonet generate --to line -o /dev/full
  expect_in err "No space left"
  echo old >kept.txt
  (ulimit -f 1 && expect_status 2 nonet generate -n 100 -o kept.txt)
  expect_equal "$(cat kept.txt; ls -A)" $'old\nerr\nkept.txt\nout'
}

test_a_closed_pipe_ends_quietly() {
  { nonet generate -n 1000000000 --seed 1 2>err || true; } | head -n 1 >out
  expect_equal "$(lines_in out) $(cat err)" "1 "
}

test_limits_keep_what_is_finished() {
  expect_status 3 nonet generate -n 1000000000 --time-limit 0.3 --threads 1
  expect_in err "time limit"
  expect_status 3 timeout --preserve-status --foreground -s TERM 1 nonet generate -n 1000000000
  expect_in err "interrupt"
  nonet generate -n 200 --seed 1 --symmetry none >puzzles
  expect_status 3 nonet check --budget 1 puzzles
  expect_in out undecided
  expect_status 3 nonet check --time-limit 0.1 < <(yes "# remark")
}

test_a_line_is_answered_before_the_next_arrives() {
  local answer
  coproc nonet solve --quiet
  echo .234341221434321 >&"${COPROC[1]}"
  read -r -t 60 answer <&"${COPROC[0]}"
  expect_equal "$answer" 1234341221434321
}

# Rows without quotes are read in bulk, and the others one by one.
test_a_large_table_reads_the_same_with_and_without_quotes() {
  nonet generate -n 9000 --seed 1 -o puzzles.txt
  nonet solve puzzles.txt | sed -E '7000s/^./0/; 8000s/.{66}$/'"$(printf %066d 0)/" | paste -d , <(seq 9000) puzzles.txt - | sed 's/$/,1.5\r/; 5000s/,./,?/' >rows
  for quote in '' '"'; do
    { echo id,puzzle,solution,difficulty && sed "s/^[0-9]*/$quote&$quote/" rows; } >table.csv
    expect_status 2 nonet check table.csv
    expect_in err "table.csv:5001"
    expect_in err "table.csv:8001"
    cat out err >"checked$quote"
    expect_status 2 nonet convert table.csv --to jsonl
    mv out "records$quote"
  done
  cmp checked 'checked"'
  cmp records 'records"'
  expect_in records '"id":"8999"'
}

run_tests
