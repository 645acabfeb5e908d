# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 5654cf4a07f3a6b81fce3d70
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 312
seal: 8f6d6b80f6285af033e995ff
values:
  execve.tiny_stack_limit: '65536'
  execve.tiny_address_space: '16777216'
  execve.no_free_descriptor: '8'
  execve.legacy_layout: '0x200000'
  execve.after_main_thread_exits: exit 9
  '@ending': exit 0
