# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 295b1f3bcd3bae0ba17e01d0
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 967
seal: 1354844c7a0d496759da0a32
values:
  udplite.protocol_of_copy: '136'
  udplite.first_coverage: '0'
  udplite.short_coverage: '8'
  udplite.long_coverage: '65535'
  udplite.short_option: EINVAL
  udplite.coverage_of_udp: ENOPROTOOPT
  udplite.stream: EPROTONOSUPPORT
  udplite.sent: '5'
  udplite.received: '5'
  '@ending': exit 0
