# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 73f4d32495ff70a97a873f0e
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 1921
seal: 833d2bee8ca31d3e36eeaf0e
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
