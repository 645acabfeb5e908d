# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 19e668bec3c36677379bb99f
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 86
seal: 04014b1f3e95a12440f2b4b2
values:
  '@stdout': ''
  '@stderr': ''
  '@files': |
    fruit: file 2700, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
