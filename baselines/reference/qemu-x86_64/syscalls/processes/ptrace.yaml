# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 34b881b3915d17b6c42ae909
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 202
seal: cb65141b4b11edfa4219fee0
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
