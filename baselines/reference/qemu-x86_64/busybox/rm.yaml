# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 51d05f3cdfef6c7c259d1c27
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 154
seal: ab7dc524ca84c6654edab33b
values:
  '@stdout': ''
  '@stderr': ''
  '@ending': exit 0
