# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 925c013b64b2c2c1d47ba8a5
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 65
seal: 00bc502b47d644c47847e9aa
values:
  '@stdout': |
    a
    fruit
  '@stderr': ''
  '@files': |
    a: link to fruit
    b: link to a
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
