# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: a6898be92d5f23bf363f1224
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 1784
seal: b961c2e82c19bfff5fbd74f1
values:
  mmap.finds_room_below_grown_stack: '300'
  mmap.spares_grown_stack: '1'
  mmap.passes_over_small_holes: yes
  mmap.reuses_freed_room: yes
  munlock.top_of_lower_half: ENOMEM
  munlock.top_of_upper_half: EINVAL
  madvise.top_of_lower_half: ENOMEM
  madvise.top_of_upper_half: EINVAL
  '@ending': exit 0
