# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: d46741dbe3c572d2ce9c87cf
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 231
seal: e0e8072bec2eb95194dd5b46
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
