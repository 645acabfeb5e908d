# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 8503b3efc288d140c8dfd4d2
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 57
seal: d81ee6bfad8085034f5035eb
values:
  '@stdout': ''
  '@stderr': ''
  '@files': |
    a: folder 755
    a/b: folder 755
    a/b/c: folder 700
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
