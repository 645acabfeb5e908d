# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 23e2593e48705d6981712e15
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 181
seal: 41eaa2205138076e18bbe43b
values:
  eventfd2.flags: O_RDWR|O_NONBLOCK
  eventfd2.initial_value_is_32_bits: '0xffffffff'
  eventfd2.read_resets: EAGAIN
  eventfd2.writes_add_up: '0x5'
  eventfd2.write_all_ones: EINVAL
  eventfd2.write_largest: '8'
  eventfd2.full_readiness: POLLIN
  eventfd2.write_overflow: EAGAIN
  eventfd2.write_0_when_full: '8'
  eventfd2.write_short: EINVAL
  eventfd2.write_unmapped: EFAULT
  eventfd2.read_short: EINVAL
  eventfd2.read_long: '8'
  eventfd2.shared_with_child: '0x9'
  eventfd2.semaphore: 0x1 0x1 EAGAIN
  eventfd2.cloexec: '1'
  eventfd2.unknown_flag: EINVAL
  signalfd4.cloexec: '1'
  signalfd4.unknown_flag: EINVAL
  signalfd4.set_size_4: EINVAL
  signalfd4.other_file: EINVAL
  signalfd4.closed: EBADF
  signalfd4.other_signal_unseen: EAGAIN
  signalfd4.readiness: POLLIN
  signalfd4.child_reads_own_signals: EAGAIN
  signalfd4.buffer_short: EINVAL
  signalfd4.record: SIGUSR1 SI_USER
  signalfd4.names_sender: yes
  signalfd4.changes_mask_in_place: yes
  signalfd4.earlier_signal_now_seen: SIGUSR2 SI_USER
  signalfd4.sent_sigsegv: SIGSEGV SI_USER
  signalfd4.signal_64: SIG64 SI_TKILL
  signalfd4.child_exit: SIGCHLD CLD_EXITED
  signalfd4.child_status: '7'
  signalfd4.several_records: '384'
  signalfd4.queued_values: 1 0x300000003
  signalfd4.reading_consumes: none
  '@ending': exit 0
