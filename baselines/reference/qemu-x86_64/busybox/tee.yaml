# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 3ec5c9b18cdef7bfe3a1a970
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 74
seal: ea120ab1e053fcfc352f0511
values:
  '@stdout': |
    kiwi 9
  '@stderr': ''
  '@files': |
    fruit: file 644, 37 bytes, SHA-256 32bf0b313020720e
    other: file 644, 7 bytes, SHA-256 282b0ef4ba711369
  '@ending': exit 0
