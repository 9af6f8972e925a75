#compdef nonet
# Completes commands and flags from the program's own help, and anything else as a file.
if (( CURRENT == 2 )); then
  compadd -- $($words[1] --list-commands)
elif [[ $PREFIX == -* ]]; then
  compadd -- $($words[1] $words[2] --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]+')
elif [[ $words[CURRENT-1] == --grade ]]; then
  compadd easy moderate hard very-hard evil
elif [[ $words[CURRENT-1] == --variant ]]; then
  compadd killer jigsaw x windoku anti-knight anti-king
else
  _files
fi
