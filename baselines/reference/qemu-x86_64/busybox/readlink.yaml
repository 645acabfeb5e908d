# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 925c013b64b2c2c1d47ba8a5
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 302
seal: 7704e1e6e20749bf2cb9335f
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
