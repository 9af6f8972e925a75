#!/usr/bin/env bash
# Prints a stand-in for each function of some C libraries, which loads its library when first called.
# The linker drops those that nothing calls. Usage: write_stubs.sh PATCHELF LIBRARY...
set -euo pipefail

patchelf=$1
shift
libraries=$(dirname "$(readlink -f "$patchelf")")/../lib

cat <<'END'
asm(R"(
# A record holds the address to jump to, the library's name and the function's. It comes in r11.
.macro STUB library, name
  .section .text.\name, "ax"
  .globl \name
  .hidden \name
  \name: lea 1f(%rip), %r11
  jmp *(%r11)
  .section .data.\name, "aw"
  .balign 8
  1: .quad first_call, 2f, 3f
  2: .asciz "\library"
  3: .asciz "\name"
.endm

# Keeps every register that may hold an argument.
.text
first_call:
  .irp r, rax, rdi, rsi, rdx, rcx, r8, r9
    push %\r
  .endr
  sub $128, %rsp
  .irp i, 0, 1, 2, 3, 4, 5, 6, 7
    movups %xmm\i, 16 * \i(%rsp)
  .endr
  mov %r11, %rdi
  call NonetLoadFunction
  mov %rax, %r11
  .irp i, 0, 1, 2, 3, 4, 5, 6, 7
    movups 16 * \i(%rsp), %xmm\i
  .endr
  add $128, %rsp
  .irp r, r9, r8, rcx, rdx, rsi, rdi, rax
    pop %\r
  .endr
  jmp *%r11
END
for name in "$@"; do
  file=$libraries/lib$name.so
  nm --dynamic --defined-only --without-symbol-versions "$file" |
    awk -v library="$("$patchelf" --print-soname "$file")" '$2 == "T" && $3 !~ /^_/ { print "STUB", library ",", $3 }'
done
echo '.text )");'
