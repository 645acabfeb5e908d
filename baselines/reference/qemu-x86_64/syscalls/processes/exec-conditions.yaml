# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: e5b75afa5fda0017edba4e3b
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 2362
seal: 4df63132724564b3968741ed
values:
  execve.arguments_fill_the_room: exit 9
  execve.arguments_one_byte_over: exit 7
  execve.tiny_stack_limit: '65536'
  execve.tiny_address_space: '16777216'
  execve.no_free_descriptor: '8'
  execve.legacy_layout: '0x200000'
  execve.after_main_thread_exits: exit 9
  '@ending': exit 0
