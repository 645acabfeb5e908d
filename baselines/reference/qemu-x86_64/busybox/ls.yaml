# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: aef2341d23cd76305c102139
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 185
seal: 1f12a16b16cbe6f6a42e8fec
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
