# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: fe27fe55b6be98ddf78e3ce8
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 88
seal: a182de8241eda621ab01eb15
values:
  '@stdout': |
    2023-11-14 22:13:20 Tue 318
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
