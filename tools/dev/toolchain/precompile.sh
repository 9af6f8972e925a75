# shellcheck shell=bash
# Bazel has no rule for precompiled headers, so they are kept in the toolchain. Every file
# includes a header that is empty, in place of which GCC loads a precompiled one that suits
# its flags. If none suits, the build is only slower.

# Prints the header to include, first precompiling it for the configuration $3 if need be.
ensure_precompiled() {
  local root=$1 toolchain=$2 config=$3 checksum header flags
  checksum=$(checksum_of "$root/tools/dev/toolchain/precompiled.h")
  # Bazel allows a header that no target declares only in the compiler's own folders.
  header=$toolchain/x86_64-conda-linux-gnu/sysroot/usr/include/nonet-${checksum:0:12}.h
  if [[ ! -e $header.gch/$config ]]; then
    echo "nonet: precompiling headers (only this once)" >&2
    mapfile -t flags < <(grep -E "^build(:$config)? " "$root/.bazelrc" | grep -oP -- ' --copt=\K\S+')
    mkdir -p "$header.gch" && touch "$header" &&
      "$CC" -std=c++20 -O2 -fPIC -fstack-protector -DNDEBUG -D_FORTIFY_SOURCE=1 "${flags[@]}" \
        -isystem "$toolchain/include" -x c++-header "$root/tools/dev/toolchain/precompiled.h" -o "$header.$$" &&
      mv "$header.$$" "$header.gch/$config" || return
  fi
  echo "$header"
}
