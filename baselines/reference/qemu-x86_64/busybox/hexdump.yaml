# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 218be77da8bd8856bfaf02bd
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 72
seal: fd15bea710f2e668fc324014
values:
  '@stdout': |
    00000000  70 65 61 72 20 33 0a 61  70 70 6c 65 20 31 32 0a  |pear 3.apple 12.|
    00000010  66 69 67 20 37 0a 61 70  70 6c 65 20 35 0a        |fig 7.apple 5.|
    0000001e
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
