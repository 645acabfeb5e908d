# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 39c027d48db87c76757fbf92
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 647
seal: e4cc82357d9daade791448ab
values:
  '@stdout': |
    a5a208cd26b07cadade3450fe14d1d93  -
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    n.bz2: file 644, 5906 bytes, SHA-256 5c0219dc23f4f959
  '@ending': exit 0
