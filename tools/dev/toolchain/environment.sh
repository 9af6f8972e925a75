# shellcheck shell=bash
# Installs a pinned conda-forge environment in the user's cache, without root.
# Source this file and call ensure_environment. Messages go to standard error.

readonly MICROMAMBA_RELEASE=2.3.3-0
readonly MICROMAMBA_SHA256=9496f94a8b78c536573c93d946ec9bba74bd9ff79ee55aaa4b546e30db8f511b

cache_folder() {
  echo "${NONET_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/nonet}"
}

complain() {
  printf 'nonet: %s\n' "$@" >&2
  return 1
}

checksum_of() {
  local line
  line=$(sha256sum <"$1") && echo "${line%% *}"
}

download() {
  local url=$1 file=$2
  if command -v curl >/dev/null; then
    curl --fail --silent --show-error --location --connect-timeout 20 --output "$file" "$url"
  elif command -v wget >/dev/null; then
    wget --quiet --timeout 20 --tries 2 --output-document "$file" "$url"
  else
    complain "neither curl nor wget is installed"
  fi
}

# Saves the pinned micromamba as $1, if its checksum is the published one.
fetch_micromamba() {
  local program=$1
  local releases=https://github.com/mamba-org/micromamba-releases/releases/download
  local url=${NONET_MICROMAMBA_URL:-$releases/$MICROMAMBA_RELEASE/micromamba-linux-64}
  local expected=${NONET_MICROMAMBA_SHA256:-$MICROMAMBA_SHA256}
  local remedy="Install micromamba, mamba or conda, put it on PATH, and run this again."
  local partial=$program.$$.partial actual

  echo "nonet: fetching micromamba from $url" >&2
  if ! download "$url" "$partial"; then
    rm -f "$partial"
    complain "could not download micromamba." "$remedy"
    return
  fi
  actual=$(checksum_of "$partial")
  if [[ $actual != "$expected" ]]; then
    rm -f "$partial"
    complain "the download has checksum $actual, not $expected, and was deleted." "$remedy"
    return
  fi
  chmod +x "$partial" && mv "$partial" "$program"
}

# Prints the path of a program that can create conda environments.
find_installer() {
  local name fetched
  for name in micromamba mamba conda; do
    type -P "$name" && return
  done
  fetched=$(cache_folder)/micromamba-$MICROMAMBA_RELEASE
  [[ -x $fetched ]] || fetch_micromamba "$fetched" || return
  echo "$fetched"
}

install_environment() {
  local pins=$1 prefix=$2 installer
  [[ $(uname -sm) == "Linux x86_64" ]] ||
    complain "the pinned toolchain needs Linux on x86-64, and this is $(uname -sm)." || return
  installer=$(find_installer) || return
  echo "nonet: installing the packages of ${pins##*/} in $prefix (only this once)" >&2
  rm -rf "$prefix"
  MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$(cache_folder)/mamba} \
    "$installer" create --yes --quiet --prefix "$prefix" \
    --override-channels --channel conda-forge --file "$pins" </dev/null >&2 ||
    complain "${installer##*/} could not install the toolchain." \
      "Check the network and the free space in $(cache_folder), and run this again." || return
  touch "$prefix/.complete"
}

# Prints the folder that holds the packages of pin file $1, installing them if
# need be. The folder is named for the pins, so every checkout shares it.
ensure_environment() {
  local pins=$1 checksum prefix
  checksum=$(checksum_of "$pins") || return
  prefix=$(cache_folder)/$(basename "$pins" .pins)-${checksum:0:12}
  if [[ ! -e $prefix/.complete ]]; then
    mkdir -p "$(cache_folder)" || return
    (
      flock 9
      [[ -e $prefix/.complete ]] || install_environment "$pins" "$prefix"
    ) 9>"$prefix.lock" || return
  fi
  echo "$prefix"
}
