# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 51d05f3cdfef6c7c259d1c27
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 30
seal: a210d90d583349aba556c8ae
values:
  '@stdout': ''
  '@stderr': ''
  '@ending': exit 0
