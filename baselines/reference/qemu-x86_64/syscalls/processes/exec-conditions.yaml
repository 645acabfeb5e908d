# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: a3725577054bdacacb099509
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 581
seal: 462269521b723295c41c7d0d
values:
  execve.tiny_stack_limit: '65536'
  execve.tiny_address_space: '16777216'
  execve.no_free_descriptor: '8'
  execve.legacy_layout: '0x200000'
  execve.after_main_thread_exits: exit 9
  '@ending': exit 0
