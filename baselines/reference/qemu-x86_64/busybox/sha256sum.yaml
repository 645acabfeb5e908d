# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 785699b6c32e8159744d8e22
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 86
seal: f24bf68e92426c822a7d2c3a
values:
  '@stdout': |
    e64d3cb974d73a07bce6d326158fbdd4f4e74e9790dfa9531dbfbc0fa673003e  fruit
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
