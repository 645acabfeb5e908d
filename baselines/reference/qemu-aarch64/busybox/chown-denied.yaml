# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 506e3cbe5ba7fcc62ea0baae
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 1231
seal: 5c3b06c120330100d82b2390
values:
  '@stdout': ''
  '@stderr': |
    chown: /proc/stat: Operation not permitted
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 1
