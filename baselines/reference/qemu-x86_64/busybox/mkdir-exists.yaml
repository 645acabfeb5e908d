# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 6c2d751771578c7da21afa31
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 48
seal: 2a66b69be14d30eceda6b5c7
values:
  '@stdout': ''
  '@stderr': |
    mkdir: can't create directory 'fruit': File exists
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 1
