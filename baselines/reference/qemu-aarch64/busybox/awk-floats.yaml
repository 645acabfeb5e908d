# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 12d99438dc6f2fac7ad99382
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 1259
seal: d2bbcbe4ec5c363b74d372cb
values:
  '@stdout': |
    0.142857142857 82500000000 6
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
