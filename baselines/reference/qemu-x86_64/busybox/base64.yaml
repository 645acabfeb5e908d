# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 63ddb361c94a8a0e04d90337
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 67
seal: c540a9d56a76b78c6319e045
values:
  '@stdout': |
    cGVhciAzCmFwcGxlIDEyCmZpZyA3CmFwcGxlIDUK
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
