# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 3780059d8fda098b9ac96529
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 193
seal: 2546441ad299a06ae0f07634
values:
  '@stdout': |
    3 raep
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
