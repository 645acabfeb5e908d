# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 0ebe0491263204a546d0b892
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 46
seal: 333e4772952aac86ab6ce52f
values:
  '@stdout': |
    000000 6570 7261 3320 610a 7070 656c 3120 0a32
             4.4644325e+30   1.5933341e+20   6.9784537e+22   8.5796276e-33
    000010 6966 2067 0a37 7061 6c70 2065 0a35 0000
             1.9601334e-19   2.7858590e+29   1.9432933e-19   3.6615929e-42
    00001e
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
