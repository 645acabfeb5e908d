/* Advanced SIMD. Most groups come as vectors, and again as scalars, of which fewer exist. */
#include "forms.h"

#define BOTH(name, rest, names) \
    {name, NONE, "0.o0" rest, names}, {"scalar_" name, NONE, "01o1" rest, names}

GROUPS(
    BOTH("same", "1110 .. 1 mmmmm 0oooo 1 nnnnn ddddd",
         "shadd sqadd srhadd and_bic_orr_orn shsub sqsub cmgt cmge "
         "sshl sqshl srshl sqrshl smax smin sabd saba "
         "uhadd uqadd urhadd eor_bsl_bit_bif uhsub uqsub cmhi cmhs "
         "ushl uqshl urshl uqrshl umax umin uabd uaba"),
    BOTH("same", "1110 .. 1 mmmmm 10ooo 1 nnnnn ddddd",
         "add cmtst mla mul smaxp sminp sqdmulh addp sub cmeq mls pmul umaxp uminp sqrdmulh -"),
    BOTH("same_float", "1110 o. 1 mmmmm 11ooo 1 nnnnn ddddd",
         "fmaxnm fmla fadd fmulx fcmeq - fmax frecps fminnm fmls fsub - - - fmin frsqrts "
         "fmaxnmp - faddp fmul fcmge facge fmaxp fdiv fminnmp - fabd - fcmgt facgt fminp -"),
    BOTH("different", "1110 .. 1 mmmmm oooo 00 nnnnn ddddd",
         "saddl saddw ssubl ssubw addhn sabal subhn sabdl "
         "smlal sqdmlal smlsl sqdmlsl smull sqdmull pmull - "
         "uaddl uaddw usubl usubw raddhn uabal rsubhn uabdl umlal - umlsl - umull - - -"),
    BOTH("unary", "1110 .. 10000 0oooo 10 nnnnn ddddd",
         "rev64 rev16 saddlp suqadd cls cnt sadalp sqabs cmgt cmeq cmlt abs ? ? ? ? "
         "rev32 - uaddlp usqadd clz not_rbit uadalp sqneg cmge cmle - neg ? ? ? ?"),
    BOTH("unary_resize", "1110 .. 10000 10ooo 10 nnnnn ddddd",
         "- - xtn - sqxtn - fcvtn fcvtl - - sqxtun shll uqxtn - fcvtxn -"),
    BOTH("unary_sign", "1110 .. 10000 011oo 10 nnnnn ddddd",
         "fcmgt fcmeq fcmlt fabs fcmge fcmle - fneg"),
    BOTH("unary_float", "1110 o. 10000 11ooo 10 nnnnn ddddd",
         "frintn frintm fcvtns fcvtms fcvtas scvtf - - "
         "frintp frintz fcvtps fcvtzs urecpe frecpe - frecpx "
         "frinta frintx fcvtnu fcvtmu fcvtau ucvtf - - "
         "- frinti fcvtpu fcvtzu ursqrte frsqrte - fsqrt"),
    BOTH("across", "1110 .. 11000 o o01o 10 nnnnn ddddd",
         "- saddlv smaxv - - - sminv addv_addp - uaddlv umaxv - - - uminv -"),
    BOTH("across_float", "1110 o. 11000 011oo 10 nnnnn ddddd",
         "? ? ? ? ? ? ? ? fmaxnm faddp - fmax fminnm - - fmin"),
    /* Where the immediate is under 8, these three run into the group "immediate". */
    BOTH("shift", "11110 ....... 0ooo0 1 nnnnn ddddd",
         "sshr ssra srshr srsra - shl - sqshl ushr usra urshr ursra sri sli sqshlu uqshl"),
    BOTH("shift_resize", "11110 ....... 10ooo 1 nnnnn ddddd",
         "shrn rshrn sqshrn sqrshrn sshll - - - sqshrun sqrshrun uqshrn uqrshrn ushll - - -"),
    BOTH("fixed", "11110 ....... 111oo 1 nnnnn ddddd", "scvtf - - fcvtzs ucvtf - - fcvtzu"),
    BOTH("element", "1111 .. . mmmmm oooo . 0 nnnnn ddddd",
         "- ? smlal sqdmlal - ? smlsl sqdmlsl mul ? smull sqdmull sqdmulh sqrdmulh ? - "
         "mla - umlal - mls - umlsl - - ? umull - - ? ? ?"),
    BOTH("element_float", "1111 1. . mmmmm oo01 . 0 nnnnn ddddd", "fmla fmls fmul ? - - fmulx ?"),
    BOTH("copy", "1110 000 ..... 0 0ooo 1 nnnnn ddddd",
         "dup_element dup_general - ins_general - smov - umov ? ? ? ? ? ? ? ?"),
    {"copy", NONE, "0.101110 000 ..... 0 .... 1 nnnnn ddddd", "ins_element"},
    {"immediate", NONE, "0.o01111 00000 ... oo.o 01 ..... ddddd",
     "movi_s orr_s movi_s_high orr_s_high movi_h orr_h movi_msl_b movi_msl_fmov "
     "mvni_s bic_s mvni_s_high bic_s_high mvni_h bic_h mvni_msl_movi_d mvni_msl_fmov"},
    {"permute", NONE, "0.001110 .. 0 mmmmm 0ooo 10 nnnnn ddddd", "- uzp1 trn1 zip1 - uzp2 trn2 zip2"},
    {"permute", NONE, "0.101110 00 0 mmmmm 0.... 0 nnnnn ddddd", "ext"},
    {"table", NONE, "0.001110 00 0 mmmmm 0ooo 00 nnnnn ddddd",
     "tbl1 tbx1 tbl2 tbx2 tbl3 tbx3 tbl4 tbx4"},

    {"any", NONE, "0.oo111o .. o ..... ...... ..... .....", "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15"},
    {"any_later", NONE, "1..0111. .. . ..... ...... ..... .....", "0"},
)
