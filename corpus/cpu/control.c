/* Branches, exceptions and system instructions. */
#include "forms.h"

#define CONDITIONS "eq ne cs cc mi pl vs vc hi ls ge lt gt le al nv"
#define BRANCH_FORWARD "01010100 0000000000000000010 0 oooo"

GROUPS(
    {"direct", NONE, "o00101 ssssssssssssssssssssssss10", "b bl"},
    {"conditional", NONE, "01010100 sssssssssssssssss10 0 oooo", CONDITIONS},
    {"on_zero", NONE, ".011010o sssssssssssssssss10 ddddd", "cbz cbnz"},
    {"on_bit", NONE, ".011011o ..... ssssssssssss10 ddddd", "tbz tbnz"},
    {"indirect", JUMP, "1101011 0ooo 11111 000000 nnnnn 00000", "br blr ret - eret drps - -"},
    {"cmp_then_branch", NONE, "..101011000 mmmmm 000000 nnnnn ddddd" BRANCH_FORWARD, CONDITIONS},
    {"tst_then_branch", NONE, ".1101010000 mmmmm 000000 nnnnn ddddd" BRANCH_FORWARD, CONDITIONS},
    {"float_then_branch", NONE, "000111100.1 mmmmm 001000 nnnnn ..000" BRANCH_FORWARD, CONDITIONS},

    {"exception", NONE, "11010100 0oo ................ 000 oo", "- ? hvc smc brk - - - hlt - - - - - - -"},
    {"permanently_undefined", NONE, "0000000000000000 iiiiiiiiiiiiiiii", "udf"},
    {"unallocated", NONE, "...00oo ......................... ", "0 1 2 3"},

    {"hint", NONE, "1101010100 0 00 011 0010 0000 ooo 11111", "nop yield ? ? sev sevl dgh xpaclri"},
    {"later_hint", NONE, "1101010100 0 00 011 0010 o..1 ... 11111", "low high"},
    {"barrier", NONE, "1101010100 0 00 011 0011 .... 1oo 11111", "dsb dmb isb -"},
    {"nzcv", NONE, "1101010100 o 11 011 0100 0010 000 ddddd", "msr mrs"},
    {"status", NONE, "1101010100 o 11 011 0100 0100 001 ddddd", "msr mrs"},
    {"modes", NONE, "1101010100 1 11 011 0100 0100 000 ddddd", "mrs"},
    {"privileged", NONE, "1101010100 o 11 000 0001 .... ... ddddd", "msr mrs"},
)
