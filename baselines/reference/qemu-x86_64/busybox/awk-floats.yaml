# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 12d99438dc6f2fac7ad99382
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 134
seal: 317e4453ac2a0271bb7abbff
values:
  '@stdout': |
    0.142857142857 82500000000 6
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
