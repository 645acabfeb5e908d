# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 267eb5d757a2a582f4dbd06a
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 111
seal: b8cd388d2e660a4918961347
values:
  '@stdout': |
    102x
    101x
    100x
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
