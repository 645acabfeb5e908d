# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 9ed99a58360f67dfa852621f
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 173
seal: 882d4acf5f5f4b28140ef05c
values:
  '@stdout': ''
  '@stderr': |
    1 blocks
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    out: folder 755
    out/fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
