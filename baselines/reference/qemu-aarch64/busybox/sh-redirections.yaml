# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: f3f20e147f7a37254420bae4
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 55
seal: 0b23139d0ce45cc74b95aae9
values:
  '@stdout': |
    1
  '@stderr': |
    sh: dup2(3,1): Bad file descriptor
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    out: file 644, 7 bytes, SHA-256 ee66cf40bad9f0c4
  '@ending': exit 0
