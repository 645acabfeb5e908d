# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 50dd6a6d479bfe9acc4bb0d9
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
  packages:
    busybox-static: 1:1.37.0-6+b9
milliseconds: 50
seal: 836a861942623052af695c64
values:
  '@stdout': "     1\tfirst\n     2\tpear 3\n     3\tapple 12\n     4\tfig 7\n     5\tapple 5\n"
  '@stderr': ''
  '@files': |
    fruit: file 644, 30 bytes, SHA-256 e64d3cb974d73a07
  '@ending': exit 0
