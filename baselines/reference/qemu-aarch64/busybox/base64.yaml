# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 63ddb361c94a8a0e04d90337
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 24
seal: bd23d717b1f2041142a95c4d
values:
  '@stdout': |
    cGVhciAzCmFwcGxlIDEyCmZpZyA3CmFwcGxlIDUK
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
