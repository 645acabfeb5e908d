# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: d8feaf0a3912f6b5f9ef70b6
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 161
seal: 8302e9a7461803d55b0ed156
values:
  '@stdout': |
    apple 12
    apple 5
    fig 7
    pear 3
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
    p: fifo
  '@ending': exit 0
