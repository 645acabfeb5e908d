# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 4a05595ad60a2e58227f6b8a
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 390
seal: fac343f7448bd97ab38e5990
values:
  seccomp.no_final_return: EINVAL
  seccomp.jump_past_end: EINVAL
  seccomp.load_past_data: EINVAL
  seccomp.load_misaligned: EINVAL
  seccomp.load_byte: EINVAL
  seccomp.divide_by_zero: EINVAL
  seccomp.remainder: EINVAL
  seccomp.shift_too_far: EINVAL
  seccomp.scratch_out_of_range: EINVAL
  seccomp.scratch_stored_on_one_path: EINVAL
  seccomp.scratch_stored_first: '0'
  seccomp.computes_errno: EACCES
  seccomp.errno_zero: '0'
  seccomp.zero_divisor_kills: SIGSYS
  seccomp.trace_without_tracer: ENOSYS
  seccomp.newest_of_strictest_wins: EXDEV
  seccomp.spares_other_thread: '0'
  seccomp.tsync: EIO
  seccomp.strict_after_filter: exit 22
  seccomp.strict_allows_exit: exit 4
  seccomp.strict_kills: SIGKILL
  '@ending': exit 0
