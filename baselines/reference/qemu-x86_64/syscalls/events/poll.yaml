# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 951e045ac523eb7e10e5ddd4
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 140
seal: 60b6420f5825098fac0d2d8e
values:
  ppoll.counts_entries: '3'
  ppoll.reports_what_was_asked: POLLIN|POLLRDNORM
  ppoll.negative_descriptor: '0'
  ppoll.closed_descriptor: POLLNVAL
  ppoll.not_ready: '0'
  ppoll.updates_timeout: yes
  ppoll.times_out: '0'
  ppoll.timeout_used_up: '0'
  ppoll.timeout_read_only: '1'
  ppoll.bad_nanoseconds: EINVAL
  ppoll.negative_seconds: EINVAL
  ppoll.timeout_unmapped: EFAULT
  ppoll.array_unmapped: EFAULT
  ppoll.array_read_only: EFAULT
  ppoll.set_size_4: EINVAL
  ppoll.set_size_ignored_without_mask: '1'
  ppoll.mask_unmapped: EFAULT
  ppoll.more_than_limit: EINVAL
  pselect6.counts_bits: '2'
  pselect6.sets: 0x8 0x10 0
  pselect6.updates_timeout: yes
  pselect6.bits_past_count: '0x8'
  pselect6.closed: EBADF
  pselect6.failure_leaves_set: '0x10000000018'
  pselect6.timeout_clears_set: '0'
  pselect6.negative_count: EINVAL
  pselect6.reads_only_needed_words: '0'
  pselect6.set_unmapped: EFAULT
  pselect6.set_read_only: EFAULT
  pselect6.bad_nanoseconds: EINVAL
  pselect6.timeout_unmapped: EFAULT
  pselect6.mask_pair_unmapped: EFAULT
  pselect6.mask_null: '0'
  pselect6.set_size_4: EINVAL
  pselect6.past_1024: '1'
  ppoll.ready_beats_pending_signal: '1'
  ppoll.signal_left_pending: SIGUSR1
  ppoll.mask_admits_pending: EINTR
  ppoll.handled_and_restored: 1 SIGUSR1
  pselect6.mask_admits_pending: EINTR
  pselect6.handled_and_restored: 2 SIGUSR1
  ppoll.mask_holds_signal_back: '0'
  '@ending': exit 0
