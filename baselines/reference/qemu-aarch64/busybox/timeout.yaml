# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 1ca94d1f4e6cabba6c4c44ff
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 1028
seal: 94513dd1d556c16eceee594f
values:
  '@stdout': ''
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': signal SIGTERM
