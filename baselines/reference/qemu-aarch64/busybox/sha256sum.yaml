# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 785699b6c32e8159744d8e22
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 10
seal: 6888157d0a62c3f58c87f81f
values:
  '@stdout': |
    e64d3cb974d73a07bce6d326158fbdd4f4e74e9790dfa9531dbfbc0fa673003e  fruit
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
