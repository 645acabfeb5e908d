# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: cf3e1a4fd4cccf5c0f3fc3a1
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 67
seal: 1537bd42c0ccfa1dec3d4253
values:
  '@stdout': |
    fruit 30 644 -rw-r--r-- regular file 1
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
