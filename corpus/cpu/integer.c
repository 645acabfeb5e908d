/* Data processing on the general registers. */
#include "forms.h"

#define CONDITIONS "eq ne cs cc mi pl vs vc hi ls ge lt gt le al nv"
#define SELECT ".m011010100 eeeee oooo 0. fffff ggggg"

GROUPS(
    {"address", NONE, "o..10000 iiiiiiiiiiiiiiiiiii ddddd", "adr adrp"},
    {"immediate", NONE, ".oo100010. iiiiiiiiiiii nnnnn ddddd", "add adds sub subs"},
    {"bitmask", NONE, ".oo100100. ...... ...... nnnnn ddddd", "and orr eor ands"},
    {"wide", NONE, ".oo100101.. iiiiiiiiiiiiiiii ddddd", "movn - movz movk"},
    {"bitfield_w", NONE, "0oo1001100 0rrrrr 0iiiii nnnnn ddddd", "sbfm bfm ubfm -"},
    {"bitfield_x", NONE, "1oo1001101 rrrrrr iiiiii nnnnn ddddd", "sbfm bfm ubfm -"},
    {"extract", NONE, "s00100111s0 mmmmm iiiiii nnnnn ddddd", "extr"},
    {"logical", NONE, ".oo01010..o mmmmm iiiiii nnnnn ddddd", "and bic orr orn eor eon ands bics"},
    {"shifted", NONE, ".oo01011..0 mmmmm iiiiii nnnnn ddddd", "add adds sub subs"},
    {"extended", NONE, ".oo01011001 mmmmm ... ... nnnnn ddddd", "add adds sub subs"},
    {"carry", NONE, ".oo11010000 mmmmm 000000 nnnnn ddddd", "adc adcs sbc sbcs"},
    {"compare", NONE, ".o111010010 mmmmm .... o0 nnnnn 0....", "ccmn ccmn_imm ccmp ccmp_imm"},
    {"select", NONE, ".o011010100 mmmmm .... 0o nnnnn ddddd", "csel csinc csinv csneg"},
    {"one_source", NONE, ".1011010110 00000 000ooo nnnnn ddddd", "rbit rev16 rev32 rev clz cls - -"},
    {"two_source", NONE, ".0011010110 mmmmm 00oooo nnnnn ddddd",
     "- - udiv sdiv - - - - lslv lsrv asrv rorv - - - -"},
    {"checksum", NONE, ".0011010110 mmmmm 010ooo nnnnn ddddd",
     "crc32b crc32h crc32w crc32x crc32cb crc32ch crc32cw crc32cx"},
    {"multiply", NONE, ".0011011 000 mmmmm o aaaaa nnnnn ddddd", "madd msub"},
    {"multiply_long", NONE, "10011011 o01 mmmmm o aaaaa nnnnn ddddd", "smaddl smsubl umaddl umsubl"},
    {"multiply_high", NONE, "10011011 o10 mmmmm 0 11111 nnnnn ddddd", "smulh umulh"},

    /* Flags that are read at once, which a translator treats apart from flags that are kept. */
    {"adds_then_select", NONE, ".0101011000 mmmmm 000000 nnnnn ddddd" SELECT, CONDITIONS},
    {"subs_then_select", NONE, ".1101011000 mmmmm 000000 nnnnn ddddd" SELECT, CONDITIONS},
    {"ands_then_select", NONE, ".1101010000 mmmmm 000000 nnnnn ddddd" SELECT, CONDITIONS},
    {"cmp_imm_then_select", NONE, "..11000100 iiiiiiiiiiii nnnnn 11111" SELECT, CONDITIONS},
    {"ccmp_then_select", NONE,
     ".1101011000 mmmmm 000000 nnnnn 11111"
     "..111010010 aaaaa .... .0 ddddd 0...." SELECT, CONDITIONS},
    {"carry_chain", NONE,
     "s.101011000 mmmmm 000000 nnnnn ddddd"
     "soo11010000 aaaaa 000000 bbbbb ccccc", "adc adcs sbc sbcs"},

    {"any_immediate", NONE, "...100 ooo ............. ..... .....", "0 1 2 3 4 5 6 7"},
    {"any_register", NONE, "...o101 o ........ 0 ..... ..... .....", "0 1 2 3"},
)
