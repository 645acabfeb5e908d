# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: cd0f0df8d7349a0379fe3ad6
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 272
seal: 8c2071704ebec30f048457ff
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
