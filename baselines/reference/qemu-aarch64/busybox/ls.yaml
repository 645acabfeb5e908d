# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: aef2341d23cd76305c102139
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 76
seal: 83a020fc9adb9636485f83b3
values:
  '@stdout': |
    .h
    d/
    fruit
    l@
    p|
  '@stderr': ''
  '@files': |
    .h: file 644, 0 bytes, SHA-256 e3b0c44298fc1c14
    d: folder 755
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    l: link to d
    p: fifo
  '@ending': exit 0
