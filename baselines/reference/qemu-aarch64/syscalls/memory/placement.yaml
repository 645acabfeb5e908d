# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: e9b52faa03a7d85516ec458f
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 809
seal: 2aa9915501a739040f88f9fd
values:
  mmap.finds_room_below_grown_stack: '300'
  mmap.spares_grown_stack: '1'
  mmap.passes_over_small_holes: yes
  mmap.reuses_freed_room: yes
  '@ending': exit 0
