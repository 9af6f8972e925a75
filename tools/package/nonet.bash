# shellcheck shell=bash
# Completes commands and flags from the program's own help, and anything else as a file.
_nonet() {
  local words=
  if ((COMP_CWORD == 1)); then
    words=$("$1" --list-commands)
  elif [[ $2 == -* ]]; then
    words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]+')
  elif [[ $3 == --grade ]]; then
    words='easy moderate hard very-hard evil'
  elif [[ $3 == --variant ]]; then
    words='killer jigsaw x windoku anti-knight anti-king'
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2" | sort -u)
}
complete -o default -F _nonet nonet
