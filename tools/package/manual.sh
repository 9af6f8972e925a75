#!/usr/bin/env bash
# Prints the manual page, made from the help of the program $1.
set -euo pipefail

verbatim() {
  echo .nf
  "$@" --help | sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e 's/^/\\\&/' -e 's/ *$//'
  echo .fi
}

cat <<'ROFF'
.TH NONET 1
.SH NAME
nonet \- make, check, grade, print, play and serve Sudoku puzzles
.SH DESCRIPTION
ROFF
verbatim "$1"
echo .SH COMMANDS
for command in $("$1" --list-commands); do
  echo ".SS nonet $command"
  verbatim "$1" "$command"
done
cat <<'ROFF'
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off.
.TP
.B NONET_TARGET
Forces the vector code: avx512, avx2, sse4 or sse2.
.TP
.B NONET_TOKEN
The bearer token that the server requires.
.TP
.B XDG_STATE_HOME
Where games are saved.
.SH SEE ALSO
The full manual is in share/nonet/docs, beside the folder that holds the program.
ROFF
