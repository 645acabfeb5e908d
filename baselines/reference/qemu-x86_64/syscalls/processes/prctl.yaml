# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 560869eb3afc336e73f49fea
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 868
seal: a4bb4cdf9aca55de64d907de
values:
  prctl.name_is_cut: 'a name that is '
  prctl.name_at_page_end: end
  prctl.name_is_per_thread: end
  prctl.set_name_unmapped: EFAULT
  prctl.get_name_needs_16_bytes: EFAULT
  prctl.unknown_option: EINVAL
  prctl.dumpable_initial: '1'
  prctl.dumpable_off: '0'
  prctl.dumpable_2: EINVAL
  prctl.keepcaps_2: EINVAL
  prctl.pdeathsig_65: EINVAL
  prctl.pdeathsig_unmapped: EFAULT
  prctl.no_new_privs_cannot_clear: EINVAL
  prctl.no_new_privs_extra_argument: EINVAL
  prctl.timer_slack_beyond_32_bits: '8589934592'
  prctl.timing: '0'
  prctl.huge_pages_off: '1'
  prctl.machine_check_policy: '1'
  prctl.bounding_set: ok
  prctl.bounding_set_unknown: EINVAL
  prctl.bounding_set_drop: EPERM
  prctl.ambient_is_set: '0'
  prctl.ambient_raise: EPERM
  prctl.securebits_set: EPERM
  prctl.io_flusher: EPERM
  prctl.endianness: EINVAL
  prctl.tid_address: yes
  personality.initial: '0'
  personality.returns_previous: '0'
  personality.uname26: 2.6.
  personality.inherited: exit 1
  personality.no_randomize: '0x40000'
  seccomp.unknown_operation: EINVAL
  seccomp.action_available: '0'
  seccomp.program_unmapped: EFAULT
  seccomp.program_empty: EINVAL
  seccomp.kills: SIGSYS
  seccomp.traps: SIGSYS code 1, data 7, names call 1
  seccomp.returns_errno: EDOM
  prctl.seccomp_mode: '2'
  seccomp.survives_exec: EDOM
  '@ending': exit 0
