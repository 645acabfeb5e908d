# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 606aac7951e5ee08b7ada074
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 761
seal: 5ba27158be57a23d2de2d19f
values:
  ptrace.absent: ESRCH
  ptrace.attach_to_self: EPERM
  ptrace.not_traced: ESRCH
  ptrace.signal_stops_tracee: stopped by SIGUSR1
  ptrace.getsiginfo: SIGUSR1 SI_USER
  ptrace.peek: '5'
  ptrace.poke: '0'
  ptrace.continue_drops_signal: exit 42
  '@ending': exit 0
