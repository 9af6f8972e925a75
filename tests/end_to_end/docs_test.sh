#!/usr/bin/env bash
# shellcheck source=tests/end_to_end/harness.sh
source tests/end_to_end/harness.sh

# The lines of a page's `sh` blocks that start with nonet, and need no terminal or port.
commands_in() {
  # shellcheck disable=SC2016 # The backquotes are Markdown's.
  sed -n '/^```sh$/,/^```$/p' "$1" | sed 's|^\./nonet|nonet|' | grep '^nonet ' | grep -vE '^nonet (play|serve)' || true
}

test_the_commands_in_the_docs_run() {
  local page command count=0
  mkdir old
  nonet generate -n 3 --seed 1 | tee old/a.txt >forum-post.txt
  for page in "$RUNFILES"/README.md "$RUNFILES"/docs/*.md; do
    while read -r command; do
      expect_status 0 bash -o pipefail -c "$command" </dev/null
      count=$((count + 1))
    done < <(commands_in "$page")
  done
  ((count > 20)) || fail "only $count commands were found"
}

# Writes the blocks of a page that name a file, and then runs its `console` blocks, which have each
# command's output and then its messages.
follow() {
  local line
  awk '/^```/ { file = $2; next } file { print >file }' "$1"
  awk '/^```/ { open = $0 == "```console"; next } open' "$1" >expected
  while read -r line; do
    [[ $line == '$ '* ]] || continue
    echo "$line"
    line=${line#\$ }
    bash -c "${line/localhost:8080/${http:-}}" </dev/null 2>messages || true
    cat messages
  done <expected >transcript
  diff expected transcript
}

test_the_guide_to_books_is_true() { follow "$RUNFILES/docs/guides/book.md"; }

test_the_guide_to_checking_is_true() { follow "$RUNFILES/docs/guides/checking.md"; }

test_the_guide_to_the_service_is_true() {
  serve --seed 1
  follow "$RUNFILES/docs/guides/service.md"
}

test_the_setters_page_leads_to_a_printed_puzzle() {
  local page=$RUNFILES/docs/rules.md
  follow "$page"
  pdftotext spiky.pdf - | xargs >words
  expect_in words "Neighbours on a wavy line never add up to a multiple of 3."
  expect_status 0 nonet check <(nonet convert done.nonet --to sudokupad)
  expect_status 1 nonet check <(awk '/^```/ { open = $0 == "```json"; next } open' "$page")
  expect_status 1 nonet check <(sed -n '/^rule growing/,/^  ends/p' "$page" && echo growing r1c1 r1c2 r1c3)
}

test_a_book_has_defined_rules_beside_their_puzzles() {
  printf 'size 6\nno-sum %s\nend\n' 5 9 | nonet repair -q -o two.nonet
  expect_status 0 nonet book --input two.nonet --printer home -o two.pdf
  pdftotext two.pdf - | tr '\n\f' ' \n' >pages
  expect_equal "$(grep -c 'add up to [59]' pages)" "$(grep -c 'No Sum\. ' pages)"
  expect_in pages "add up to 5."
  expect_in pages "add up to 9."
}

test_the_table_of_kinds_is_the_rulebooks() {
  local page=$RUNFILES/docs/rulebook.md
  diff "$page" <("$RUNFILES/tools/package/rulebook_table.sh" nonet "$page") ||
    fail "renew docs/rulebook.md as CONTRIBUTING.md says"
}

test_every_help_has_an_example() {
  local command
  for command in $(nonet --list-commands); do
    expect_status 0 nonet "$command" --help
    sed -n '/^Example/,$p' out >examples
    expect_in examples "nonet $command"
  done
  expect_equal "$command" serve
}

test_every_technique_is_explained() {
  local name
  expect_status 2 nonet hint --technique unheard-of
  grep -oE '[a-z-]+, .*' err | tr -d ',' | xargs -n 1 >names
  expect_in names death-blossom
  cat "$RUNFILES"/docs/{techniques,grading}.md >pages
  while read -r name; do
    expect_status 0 nonet hint --technique "$name" 12343412214..3..
    expect_in pages "\`$name\`"
  done <names
}

test_the_library_example_runs() {
  expect_status 0 "$RUNFILES/examples/library"
  expect_equal "$(head -n 2 out | xargs)" "VERDICT_UNIQUE LEVEL_HARD"
}

run_tests
