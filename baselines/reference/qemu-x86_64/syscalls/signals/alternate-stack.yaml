# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 55d4fb208939270b45071742
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 576
seal: af5f43f527abc8a5fc14ee9b
values:
  sigaltstack.initial: null, 0 bytes, flags 0x2
  sigaltstack.set: ours, 65536 bytes, flags 0
  sigaltstack.onstack_flag_accepted: ours, 32768 bytes, flags 0
  sigaltstack.unknown_flag: EINVAL
  sigaltstack.both_flags: EINVAL
  sigaltstack.size_2047: ENOMEM
  sigaltstack.size_5119: ours, 5119 bytes, flags 0
  sigaltstack.size_5120: ours, 5120 bytes, flags 0
  sigaltstack.disable_ignores_size: null, 0 bytes, flags 0x2
  sigaltstack.new_unmapped: EFAULT
  sigaltstack.old_unmapped: EFAULT
  sigaltstack.acts_despite_fault: ours, 32768 bytes, flags 0
  sigaltstack.both_null: '0'
  sigaltstack.used_runs_on_it: yes
  sigaltstack.used_query: ours, 65536 bytes, flags 0x1
  sigaltstack.used_context: ours, 65536 bytes, flags 0
  sigaltstack.used_nested_below: yes
  sigaltstack.used_disable: EPERM
  sigaltstack.used_afterwards: ours, 65536 bytes, flags 0
  sigaltstack.not_asked_for_runs_on_it: no
  sigaltstack.not_asked_for_query: ours, 65536 bytes, flags 0
  sigaltstack.not_asked_for_context: ours, 65536 bytes, flags 0
  sigaltstack.not_asked_for_nested_below: no
  sigaltstack.not_asked_for_disable: '0'
  sigaltstack.not_asked_for_afterwards: ours, 65536 bytes, flags 0
  sigaltstack.disabled_runs_on_it: no
  sigaltstack.disabled_query: null, 0 bytes, flags 0x2
  sigaltstack.disabled_context: null, 0 bytes, flags 0x2
  sigaltstack.disabled_nested_below: no
  sigaltstack.disabled_disable: '0'
  sigaltstack.disabled_afterwards: null, 0 bytes, flags 0x2
  sigaltstack.autodisarm: '0'
  sigaltstack.autodisarm_runs_on_it: yes
  sigaltstack.autodisarm_query: null, 0 bytes, flags 0x2
  sigaltstack.autodisarm_context: ours, 65536 bytes, flags 0x80000000
  sigaltstack.autodisarm_nested_below: yes
  sigaltstack.autodisarm_disable: '0'
  sigaltstack.autodisarm_afterwards: ours, 65536 bytes, flags 0x80000000
  sigaltstack.new_thread_has_none: null, 0 bytes, flags 0x2
  '@ending': exit 0
