# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 320a1d4778952179ddf29170
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 405
seal: d2214c83ff9bfb9727781bb6
values:
  uname.plain: '0'
  uname.system: Linux
  uname.machine: x86_64
  uname.release_as_in_proc: yes
  uname.node_as_in_proc: yes
  uname.cut_short: EFAULT
  sysinfo.unit: '1'
  sysinfo.plausible: yes
  sysinfo.uptime_is_boottime: yes
  sysinfo.null: EFAULT
  getrandom.fills: '256'
  getrandom.differs: yes
  getrandom.nothing: '0'
  getrandom.insecure: '8'
  getrandom.insecure_and_random: EINVAL
  getrandom.unknown_flag: EINVAL
  getrandom.unmapped: EFAULT
  getrandom.flag_before_fault: EINVAL
  write.null_never_looks: '9'
  read.null_never_looks: '0'
  lseek.null_stays_at_0: '0'
  read.zero_stops_at_fault: '4096'
  write.full: ENOSPC
  read.full: '...'
  read.urandom: '64'
  unknown.gap_in_table: ENOSYS
  unknown.past_table: ENOSYS
  unknown.minus_1: ENOSYS
  getpid.number_high_bits_ignored: yes
  nfsservctl.retired: ENOSYS
  '@ending': exit 0
