# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: fc723e64c1cb6ac2de9e68f0
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 127
seal: 1f7747ceff5983ba78226015
values:
  '@stdout': |
    --- old
    +++ new
    @@ -1,4 +1,3 @@
     pear 3
    -apple 12
     fig 7
    -apple 5
    +plum 1
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 1
