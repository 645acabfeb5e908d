# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 8503b3efc288d140c8dfd4d2
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 102
seal: 72a1cb2221817c2c766138c6
values:
  '@stdout': ''
  '@stderr': ''
  '@files': |
    a: folder 755
    a/b: folder 755
    a/b/c: folder 700
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
