/* Loads, stores and atomics, of general and vector registers. */
#include "forms.h"

/* By size, V and opc. */
#define SINGLE                                                                           \
    "strb ldrb ldrsb_x ldrsb_w str_b ldr_b str_q ldr_q strh ldrh ldrsh_x ldrsh_w str_h " \
    "ldr_h - - str_w ldr_w ldrsw - str_s ldr_s - - str_x ldr_x prfm - str_d ldr_d - -"
/* By opc, V and L. */
#define PAIR "stp_w ldp_w stp_s ldp_s - ldpsw stp_d ldp_d stp_x ldp_x stp_q ldp_q - - - -"
/* By L and opcode. */
#define STRUCTURES                                       \
    "st4 - st1x4 - st3 - st1x3 st1 st2 - st1x2 - - - - - " \
    "ld4 - ld1x4 - ld3 - ld1x3 ld1 ld2 - ld1x2 - - - - -"
/* By L, R and opcode. */
#define LANES                                                                        \
    "st1_b st3_b st1_h st3_h st1_sd st3_sd - - st2_b st4_b st2_h st4_h st2_sd st4_sd - - " \
    "ld1_b ld3_b ld1_h ld3_h ld1_sd ld3_sd ld1r ld3r ld2_b ld4_b ld2_h ld4_h ld2_sd ld4_sd ld2r ld4r"
#define SIZES "b h w x"

GROUPS(
    {"scaled", BASED, "oo111o01oo iiiiiiiiiiii nnnnn ddddd", SINGLE},
    {"unscaled", BASED, "oo111o00oo0 iiiiiiiii 00 nnnnn ddddd", SINGLE},
    {"post_index", BASED, "oo111o00oo0 iiiiiiiii 01 NNNNN DDDDD", SINGLE},
    {"unprivileged", BASED, "oo111o00oo0 iiiiiiiii 10 nnnnn ddddd", SINGLE},
    {"pre_index", BASED, "oo111o00oo0 iiiiiiiii 11 NNNNN DDDDD", SINGLE},
    {"register", INDEXED, "oo111o00oo1 MMMMM .... 10 NNNNN ddddd", SINGLE},
    {"literal", NONE, "oo011o00 00000000000000000.. ddddd",
     "ldr_w ldr_s ldr_x ldr_d ldrsw ldr_q prfm -"},
    {"pair_non_temporal", BASED, "oo101o000o iiiiiii AAAAA nnnnn DDDDD", PAIR},
    {"pair_post_index", BASED, "oo101o001o iiiiiii AAAAA NNNNN DDDDD", PAIR},
    {"pair", BASED, "oo101o010o iiiiiii AAAAA nnnnn DDDDD", PAIR},
    {"pair_pre_index", BASED, "oo101o011o iiiiiii AAAAA NNNNN DDDDD", PAIR},

    {"structures", BASED, "0.0011000o0 00000 oooo .. nnnnn ddddd", STRUCTURES},
    {"structures_post_index", BASED, "0.0011001o0 mmmmm oooo .. nnnnn ddddd", STRUCTURES},
    {"lane", BASED, "0.0011010oo 00000 ooo ... nnnnn ddddd", LANES},
    {"lane_post_index", BASED, "0.0011011oo mmmmm ooo ... nnnnn ddddd", LANES},

    {"ordered", ALIGNED, "..001000 1o0 11111 1 11111 nnnnn ddddd", "stlr ldar"},
    {"ldxr", ALIGNED, "oo001000 010 11111 . 11111 nnnnn ddddd", SIZES},
    {"ldxp", ALIGNED, "1o001000 011 11111 . AAAAA nnnnn DDDDD", "w x"},
    {"lone_stxr", ALIGNED, "oo001000 000 MMMMM . 11111 NNNNN DDDDD", SIZES},
    {"ldxr_stxr", ALIGNED,
     "oo001000 010 11111 . 11111 NNNNN DDDDD"
     "oo001000 000 MMMMM . 11111 NNNNN TTTTT", SIZES},
    {"ldxp_stxp", ALIGNED,
     "1o001000 011 11111 . AAAAA NNNNN DDDDD"
     "1o001000 001 MMMMM . UUUUU NNNNN TTTTT", "w x"},
    {"ldxr_clrex_stxr", ALIGNED,
     "oo001000 010 11111 . 11111 NNNNN DDDDD"
     "1101010100 0 00 011 0011 .... 010 11111"
     "oo001000 000 MMMMM . 11111 NNNNN TTTTT", SIZES},
    {"cas", ALIGNED, "oo001000 1.1 mmmmm . 11111 nnnnn ddddd", SIZES},
    {"casp", ALIGNED, "0o001000 0.1 mmmmm . 11111 nnnnn ddddd", "w x"},
    {"atomic", ALIGNED, "..111000 ..1 mmmmm oooo 00 nnnnn ddddd",
     "ldadd ldclr ldeor ldset ldsmax ldsmin ldumax ldumin swp - - - ? - - -"},
    {"misaligned", BASED, "..001000 010 11111 . 11111 nnnnn ddddd", "ldxr"},
    {"misaligned", BASED, "..001000 1.1 mmmmm . 11111 nnnnn ddddd", "cas"},
    {"misaligned", BASED, "..111000 ..1 mmmmm 0000 00 nnnnn ddddd", "ldadd"},
)
