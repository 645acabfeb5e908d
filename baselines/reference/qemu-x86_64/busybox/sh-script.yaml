# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 9b729fba2952ee73bbda726c
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 90
seal: dccc2fa760f589ab1a157587
values:
  '@stdout': |
    ./script 2 two words
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    script: file 755, 40 bytes, SHA-256 86268c7fa94b343c
  '@ending': exit 0
