# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: fb2e14a86fa0a8c22cffbc36
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 102
seal: 7cc29ef6ff9f12c2c66c00e9
values:
  sync.returns: '0'
  '@ending': exit 0
