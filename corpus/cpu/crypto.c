/* AES, SHA-1, SHA-256 and the 64-bit polynomial product. */
#include "forms.h"

GROUPS(
    {"aes", NONE, "01001110 00 10100 00ooo 10 nnnnn ddddd", "- - - - aese aesd aesmc aesimc"},
    {"aes_round", NONE,
     "01001110 00 10100 0010o 10 nnnnn ddddd"
     "01001110 00 10100 0011o 10 ddddd ddddd", "encrypt decrypt"},
    {"sha", NONE, "01011110 00 0 mmmmm 0ooo 00 nnnnn ddddd",
     "sha1c sha1p sha1m sha1su0 sha256h sha256h2 sha256su1 -"},
    {"sha_unary", NONE, "01011110 00 10100 000oo 10 nnnnn ddddd", "sha1h sha1su1 sha256su0 -"},
    {"polynomial", NONE, "0o001110 11 1 mmmmm 1110 00 nnnnn ddddd", "pmull pmull2"},
    {"any", NONE, "010o1110 .. 10100 00... 10 nnnnn ddddd", "aes sha"},
)
