# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 9825f8e22c17de0e02bc5ccf
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 100
seal: ca70a4bab301d5855944c8bb
values:
  '@stdout': |
    153
  '@stderr': |
    File size limit exceeded
  '@files': |
    big: file 644, 512 bytes, SHA-256 aa200c8755afd994
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
