# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 8fa17859f152fe4c0accddfc
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 55
seal: a6379d1dd777f77701eddc22
values:
  '@stdout': |
    cd97f76a956b0cc3da28722e946de6ee48f01b7bd47ef7c53e9eacc48b62e047a5f5b7e342c52c39ad4952760f538af33751f6afeb1c927f69149de28a52e3fb  fruit
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
