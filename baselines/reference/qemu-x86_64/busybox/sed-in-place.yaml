# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 1c3a3052da816ab1f37a97a7
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 93
seal: c15a5502a26af88dbdb4a220
values:
  '@stdout': ''
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 f531de3c45449935
  '@ending': exit 0
