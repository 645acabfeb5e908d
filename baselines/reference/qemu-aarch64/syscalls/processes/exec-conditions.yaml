# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: f2bf478b0efd73c50f269e3f
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 345
seal: 6d5e3f940ce0aa25f017e6b0
values:
  execve.arguments_fill_the_room: exit 9
  execve.arguments_one_byte_over: exit 7
  execve.tiny_stack_limit: '65536'
  execve.tiny_address_space: '16777216'
  execve.no_free_descriptor: '8'
  execve.legacy_layout: '0x200000'
  execve.after_main_thread_exits: exit 9
  '@ending': exit 0
