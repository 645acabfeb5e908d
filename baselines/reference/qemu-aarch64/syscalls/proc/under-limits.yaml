# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 960b2f752ffbef62256ba027
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 1810
seal: d10050ea6ccb469991102689
values:
  proc.maps_with_no_file_size: yes
  proc.maps_with_one_descriptor: yes
  proc.last_descriptor_flags: '0'
  proc.mem_writes_code: '100000'
  proc.mem_replaces_hot_code: '200000'
  '@ending': exit 0
