# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 39c027d48db87c76757fbf92
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 200
seal: 8709691a6bafb3c10cbc6198
values:
  '@stdout': |
    a5a208cd26b07cadade3450fe14d1d93  -
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    n.bz2: file 644, 5906 bytes, SHA-256 5c0219dc23f4f959
  '@ending': exit 0
