# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 5490aa42a8b36f07937fe1b4
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 207
seal: 8596b82aa7bea388f4742ffb
values:
  '@stdout': ''
  '@stderr': ''
  '@files': |
    d: folder 755
    d/l: link to ../fruit
    d/p: fifo
    e: folder 755
    e/l: link to ../fruit
    e/p: fifo
    f: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
