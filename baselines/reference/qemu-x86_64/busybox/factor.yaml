# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 3ad26dcdc3919f806292660e
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 131
seal: 80a376d8f42c221a0d2a0755
values:
  '@stdout': |
    600851475143: 71 839 1471 6857
    18446744073709551615: 3 5 17 257 641 65537 6700417
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
