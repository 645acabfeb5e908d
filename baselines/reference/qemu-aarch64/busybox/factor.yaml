# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 3ad26dcdc3919f806292660e
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 31
seal: 882fe8421f47e499eb34c4ef
values:
  '@stdout': |
    600851475143: 71 839 1471 6857
    18446744073709551615: 3 5 17 257 641 65537 6700417
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
