# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: e21870d31052479a1417653a
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 132
seal: 130480ce6104376c7203a612
values:
  '@stdout': |
    B.c a.c é x.c .d.c B.c
  '@stderr': ''
  '@files': |
    .d.c: file 644, 0 bytes, SHA-256 e3b0c44298fc1c14
    B.c: file 644, 0 bytes, SHA-256 e3b0c44298fc1c14
    a.c: file 644, 0 bytes, SHA-256 e3b0c44298fc1c14
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    é x.c: file 644, 0 bytes, SHA-256 e3b0c44298fc1c14
  '@ending': exit 0
