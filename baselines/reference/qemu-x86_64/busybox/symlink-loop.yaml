# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 472abb4cfb64b18aa0d0e6a3
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 129
seal: ef0d8c1b3b43f4f28d821c8e
values:
  '@stdout': ''
  '@stderr': |
    cat: can't open 'a': Too many levels of symbolic links
  '@files': |
    a: link to b
    b: link to a
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 1
