/* Scalar floating point. */
#include "forms.h"

GROUPS(
    {"one_source", NONE, "00011110 0. 1 00oooo 10000 nnnnn ddddd",
     "fmov fabs fneg fsqrt fcvt_to_s fcvt_to_d - fcvt_to_h "
     "frintn frintp frintm frintz frinta - frintx frinti"},
    {"from_half", NONE, "00011110 11 1 0001oo 10000 nnnnn ddddd", "fcvt_to_s fcvt_to_d - -"},
    {"two_source", NONE, "00011110 0. 1 mmmmm oooo 10 nnnnn ddddd",
     "fmul fdiv fadd fsub fmax fmin fmaxnm fminnm fnmul - - - - - - -"},
    {"fused", NONE, "00011111 0. o mmmmm o aaaaa nnnnn ddddd", "fmadd fmsub fnmadd fnmsub"},
    {"compare", NONE, "00011110 0. 1 mmmmm 001000 nnnnn o0000", "fcmp fcmpe"},
    {"compare_zero", NONE, "00011110 0. 1 00000 001000 nnnnn o1000", "fcmp fcmpe"},
    {"conditional", NONE, "00011110 0. 1 mmmmm .... 01 nnnnn o....", "fccmp fccmpe"},
    {"conditional", NONE, "00011110 0. 1 mmmmm .... 11 nnnnn ddddd", "fcsel"},
    {"immediate", NONE, "00011110 0. 1 ........ 100 00000 ddddd", "fmov"},
    {"integer", NONE, ".0011110 0. 1 ooooo 000000 nnnnn ddddd",
     "fcvtns fcvtnu scvtf ucvtf fcvtas fcvtau fmov_out fmov_in fcvtps fcvtpu - - - - - - "
     "fcvtms fcvtmu - - - - - - fcvtzs fcvtzu - - - - - -"},
    {"upper_half", NONE, ".0011110 10 1 0111o 000000 nnnnn ddddd", "fmov_out fmov_in"},
    {"fixed", NONE, ".0011110 0. 0 1100o iiiiii nnnnn ddddd", "fcvtzs fcvtzu"},
    {"fixed", NONE, ".0011110 0. 0 0001o iiiiii nnnnn ddddd", "scvtf ucvtf"},

    {"then_select", NONE,
     "00011110 0s 1 mmmmm 001000 nnnnn .0000"
     "00011110 0s 1 aaaaa oooo 11 bbbbb ddddd",
     "feq fne fcs fcc fmi fpl fvs fvc fhi fls fge flt fgt fle fal fnv"},
    /* The sum of a rounded product and the negated exact one cancels almost entirely. */
    {"product_error", NONE,
     "00011110 0s 1 MMMMM 0000 10 NNNNN AAAAA"
     "00011111 0s o MMMMM o AAAAA NNNNN ddddd", "fmadd fmsub fnmadd fnmsub"},

    {"any", NONE, ".0.1111o oo . ..... ...... ..... .....", "0 1 2 ? 4 5 6 ?"},
)
