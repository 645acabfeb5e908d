# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: b797ab0faf4269413cee1f99
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 172
seal: e2112a6c7cd36f4d54416206
values:
  proc.maps_with_no_file_size: yes
  proc.maps_with_one_descriptor: yes
  proc.last_descriptor_flags: '0'
  '@ending': exit 0
