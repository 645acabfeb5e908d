# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: f7ce2e1e68d9cb2a310a0f87
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 123
seal: 047404929bc565036c22d294
values:
  '@stdout': ''
  '@stderr': ''
  '@files': |
    e: folder 755
    e/fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
