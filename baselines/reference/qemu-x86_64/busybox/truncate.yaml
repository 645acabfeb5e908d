# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 43a9fbf30f87e2f165a7604f
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 80
seal: 60077b15a47c0161ce9c749e
values:
  '@stdout': ''
  '@stderr': ''
  '@files': |
    fruit: file 644, 100000 bytes, SHA-256 e742afcfdb61d880
  '@ending': exit 0
