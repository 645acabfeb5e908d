# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: cd0f0df8d7349a0379fe3ad6
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 59
seal: 142ebb978968a74286d5e4c1
values:
  '@stdout': |
    ./a/b/y
    ./a/x
    ./fruit
  '@stderr': ''
  '@files': |
    a: folder 755
    a/b: folder 755
    a/b/c: folder 755
    a/b/y: file 644, 0 bytes, SHA-256 e3b0c44298fc1c14
    a/x: file 644, 0 bytes, SHA-256 e3b0c44298fc1c14
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
