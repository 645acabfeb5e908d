# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 30106f63ad9dc335f08ce687
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 502
seal: 98307cbf0d81db86b098874e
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
