# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 73fb3b8ff09c6c42aa14c776
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 627
seal: 4f7d5e37e5fa01f6328c5f5b
values:
  sync.returns: '0'
  '@ending': exit 0
