#!/usr/bin/env bash
# shellcheck source=tests/end_to_end/harness.sh
source tests/end_to_end/harness.sh

test_the_resolved_spec_makes_the_same_book() {
  mkdir one
  nonet book --section easy:3 --section hard:2 --title "Été" -o one/book.pdf
  mv one two
  nonet book two/book.txtpb -o again.pdf
  cmp two/book.pdf again.pdf
  cmp two/book.pb again.pb
  nonet book two/book.txtpb -o two/book.pdf
  expect_equal "$(cd two && echo *)" "book.pb book.pdf book.txtpb"
  nonet book two/book.txtpb --language de -o german.pdf
  pdftotext -l 1 german.pdf - | grep -qF "5 Rätsel"
}

test_a_spec_is_read_as_it_was_saved() {
  printf '# Mine\rtitle: "Été"\r\nsections { level: LEVEL_EASY count: 1 }\r\n' | iconv -f UTF-8 -t UTF-16 >wide.txtpb
  nonet book wide.txtpb -o book.pdf
  expect_in book.txtpb Été
  expect_status 2 nonet book missing.txtpb -o book.pdf
  expect_in err "missing.txtpb: cannot open"
  expect_status 2 nonet book /dev/zero -o book.pdf
  expect_in err "/dev/zero is too large"
}

test_a_stored_spec_still_opens() {
  cp "$RUNFILES"/tests/samples/v1.book.* .
  nonet book v1.book.txtpb -o book.pdf
  expect_equal "$(nonet convert book.pb)" "$(nonet convert v1.book.pb)"
}

test_the_examples_make_books() {
  local spec
  for spec in "$RUNFILES"/examples/*.txtpb; do
    expect_status 0 nonet book "$spec" --seed 1 -o book.pdf --cover cover.pdf
    pdfinfo cover.pdf | grep -qE '^Pages: +1$'
  done
}

test_a_ledger_holds_across_volumes() {
  nonet book --section easy:5 --section easy:5 --seed 1 --ledger used.db -o one.pdf
  nonet book --section easy:5 --section easy:5 --seed 1 --ledger used.db -o two.pdf
  expect_equal "$(nonet dedupe one.pb two.pb | wc -l)" 20
  expect_status 2 nonet book one.txtpb --ledger used.db -o three.pdf
  expect_in err "leave out --ledger"
  cp two.pb before.pb
  nonet book --section easy:5 --ledger used.db -o two.pdf
  cmp two.original.pb before.pb
}

test_a_failed_run_changes_nothing() {
  echo old >book.pdf
  expect_status 2 nonet book --title 数独 -o book.pdf
  expect_status 2 nonet book --cover missing/cover.pdf -o book.pdf
  expect_status 3 nonet book --section evil:5000 --time-limit 0.2 -o book.pdf
  printf '%081d\n' 1 >open.txt
  expect_status 1 nonet book --input open.txt -o book.pdf
  expect_in err "puzzle 1 of open.txt: its verdict is multiple"
  expect_equal "$(cat book.pdf)" old
  expect_equal "$(find . -type f | sort | xargs)" "./book.pdf ./err ./open.txt ./out"
}

test_a_file_is_sorted_into_sections_and_is_not_lost() {
  nonet generate -n 6 --grade hard,easy --seed 1 -o book.pb
  cp book.pb before.pb
  nonet book --input book.pb -o book.pdf
  cmp book.original.pb before.pb
  expect_equal "$(nonet grade book.pb | cut -f 2 | uniq -c | xargs)" "3 easy 3 hard"
  pdftotext -layout -f 3 -l 3 book.pdf - | grep -qE 'Hard +Puzzles 4–6'
}

test_render_draws_each_format() {
  nonet generate -n 2 --variant anti-king --seed 1 -o two.pb
  nonet render two.pb -o a.png --width 300
  expect_equal "$(od -An -tu1 -j18 -N2 a-2.png | xargs)" "1 44"
  nonet render two.pb --solution --width 4in -o a.pdf
  pdfinfo a.pdf | grep -qE '^Page size: +288 x'
  expect_equal "$(pdftotext -layout -l 1 a.pdf - | tr -cd 1-9)" "$(nonet solve two.pb | head -n 1)"
  nonet generate | nonet render | grep -c '<svg .*width="600px"' >/dev/null
  expect_status 1 nonet render --solution "$(printf '%081d' 1)"
  expect_equal "$(wc -c <out)" 0
}

run_tests
