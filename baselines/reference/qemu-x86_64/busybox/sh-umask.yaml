# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: ccbf296c523899f9637e10bf
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 42
seal: f1da42caba7038f056283653
values:
  '@stdout': ''
  '@stderr': ''
  '@files': |
    folder: folder 700
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    private: file 600, 0 bytes, SHA-256 e3b0c44298fc1c14
  '@ending': exit 0
