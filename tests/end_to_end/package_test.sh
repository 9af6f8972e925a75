#!/usr/bin/env bash
# shellcheck source=tests/end_to_end/harness.sh
source tests/end_to_end/harness.sh

readonly HOME_OF_NONET="$TEST_TMPDIR/some where/nonet"
mkdir "${HOME_OF_NONET%/*}"
tar -xzf tools/package/nonet.tar.gz -C "${HOME_OF_NONET%/*}" --no-same-owner
PATH=$HOME_OF_NONET/bin:/usr/bin:/bin
unset LD_LIBRARY_PATH

test_it_takes_only_the_c_library_from_outside() {
  ldd "$HOME_OF_NONET"/bin/* | grep -F '=>' | grep -vF "=> $HOME_OF_NONET/" >outside
  expect_equal "$(grep -vE '^\s*lib(c|m|dl|rt|pthread|resolv)\.so' outside)" ""
}

test_it_makes_a_book_with_its_own_fonts() {
  expect_status 0 nonet book -o book.pdf
  expect_equal "$(nonet check book.pb | grep -c unique)" 100
  mv "$HOME_OF_NONET"/fonts{,.away}
  expect_status 2 nonet book -o book.pdf
  mv "$HOME_OF_NONET"/fonts{.away,}
}

test_it_plays() {
  (sleep 1 && echo q) | XDG_STATE_HOME=$PWD script --quiet --command 'stty rows 24 cols 80; nonet play' /dev/null >screen
  expect_in screen "the game is saved"
}

test_it_serves() {
  exec 3< <(exec nonet serve --http 0 --grpc 0)
  # shellcheck disable=SC2064 # The process is the one that has just started.
  trap "kill $!" EXIT
  read -r _ address <&3
  "$RUNFILES/../test_programs/curl" -sS --noproxy '*' -o body "$address/v1/daily/2026-01-31.svg"
  expect_in body "<svg"
  "$RUNFILES/../test_programs/curl" -sS --noproxy '*' -o body "$address/app.js"
  expect_in body "Book studio"
  "$RUNFILES/../test_programs/curl" -sS --noproxy '*' -o body "$address/v1/book" -d '{"spec": {"sections": [{"count": 1}]}}'
  expect_in body '"interior"'
  nonet generate | nonet site -o site
  expect_in site/index.html "Puzzle 1"
}

test_it_explains_itself() {
  cd "$HOME_OF_NONET/share"
  expect_in man/man1/nonet.1 ".SS nonet serve"
  expect_in nonet/proto/puzzle.proto "message Puzzle"
  ls licenses/{nonet/LICENSE,font-ttf-ibm*/LICENSE.txt,*pango*/SPDX} zsh/site-functions/_nonet nonet/docs/books.md
  # shellcheck source=tools/package/nonet.bash
  source bash-completion/completions/nonet
  local COMP_WORDS=(nonet book) COMP_CWORD=1
  _nonet nonet bo nonet
  expect_equal "${COMPREPLY[*]}" book
  COMP_CWORD=2 _nonet nonet --led book
  expect_equal "${COMPREPLY[*]}" --ledger
}

run_tests
