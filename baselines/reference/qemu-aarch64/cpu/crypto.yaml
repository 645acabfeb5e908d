# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 03344a2abe1cbcae4201129e
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 7619
seal: 212f29694c9b7078fcd043fd
values:
  aes.reserved_0: 39c0332992328ae9, 64 of 64 undefined
  aes.reserved_1: e1445782ace79562, 64 of 64 undefined
  aes.reserved_2: 860e746c867b11e7, 64 of 64 undefined
  aes.reserved_3: 9ff7671510dad257, 64 of 64 undefined
  aes.aese: 37d5250e2889010a, 0 of 64 undefined
  aes.aesd: 42c8d93cee73eb51, 0 of 64 undefined
  aes.aesmc: 0f07a9177bd31ba8, 0 of 64 undefined
  aes.aesimc: fb68a949e3114712, 0 of 64 undefined
  aes_round.encrypt: cf9eb03192a57676, 0 of 64 undefined
  aes_round.decrypt: a538f569938a6f4d, 0 of 64 undefined
  sha.sha1c: 706a55386badec59, 0 of 64 undefined
  sha.sha1p: a5538fb63c9cbeaf, 0 of 64 undefined
  sha.sha1m: 2f18308975accb1e, 0 of 64 undefined
  sha.sha1su0: 484f3fc31a1af26f, 0 of 64 undefined
  sha.sha256h: a688bd61b7b20666, 0 of 64 undefined
  sha.sha256h2: e9f2f0fa1ff0c009, 0 of 64 undefined
  sha.sha256su1: a0397d00ec940f19, 0 of 64 undefined
  sha.reserved_7: cf0b64aa06c2f1f2, 64 of 64 undefined
  sha_unary.sha1h: 1f08045dfaee2498, 0 of 64 undefined
  sha_unary.sha1su1: d22392077ab423ec, 0 of 64 undefined
  sha_unary.sha256su0: 53888f0f89fe0009, 0 of 64 undefined
  sha_unary.reserved_3: 3d55837334840222, 64 of 64 undefined
  polynomial.pmull: a44624345a34ffe8, 0 of 64 undefined
  polynomial.pmull2: f83e757e8508ceaf, 0 of 64 undefined
  any.aes: 0a04cde450fbe15b, 59 of 64 undefined
  any.sha: 3c11068fb43d7aff, 57 of 64 undefined
  '@ending': exit 0
