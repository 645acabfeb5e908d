# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 330b2d3791c3a03743493793
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 80
seal: a0658d6600ea19687d2dd028
values:
  '@stdout': ''
  '@stderr': |
    6+1 records in
    6+1 records out
  '@files': |
    copy: file 644, 4026 bytes, SHA-256 849c413f858ee26b
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
