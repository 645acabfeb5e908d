# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 270c762aea246ead28a4e39e
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 91
seal: ac606cbe936c85c04b834630
values:
  '@stdout': |
    126
    127
  '@stderr': |
    sh: ./fruit: Permission denied
    sh: ./absent: not found
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
