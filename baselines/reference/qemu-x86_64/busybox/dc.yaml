# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 5699a4533ec580ddd681e385
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 115
seal: 2ad8f9f5b9b3035d89f1fdd4
values:
  '@stdout': |
    1.4142135623730950488016887242096980785696
    1606938044258990275541962092341162602522202993782792835301376
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
