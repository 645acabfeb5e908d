# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: d236ff0864eb63a601cc27c0
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 275
seal: 124f3dae2bdb37439b972197
values:
  io_uring_setup.unmapped: yes
  io_uring_enter.closed: yes
  io_uring_register.closed: yes
  bpf.unknown_command: yes
  perf_event_open.unmapped: yes
  userfaultfd.unknown_flag: yes
  memfd_secret.unknown_flag: yes
  map_shadow_stack.unknown_flag: yes
  fanotify_init.unknown_flag: yes
  fanotify_mark.closed: yes
  landlock_create_ruleset.unmapped: yes
  landlock_add_rule.closed: yes
  landlock_restrict_self.closed: yes
  pkey_alloc.any_flag: yes
  pkey_free.never_allocated: yes
  pkey_mprotect.never_allocated: yes
  add_key.type_unmapped: yes
  request_key.type_unmapped: yes
  keyctl.unknown_operation: yes
  mbind.unknown_mode: yes
  set_mempolicy.unknown_mode: yes
  get_mempolicy.unmapped: yes
  migrate_pages.absent: yes
  move_pages.absent: yes
  set_mempolicy_home_node.any_flag: yes
  '@ending': exit 0
