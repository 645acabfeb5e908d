# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: d1d86ca55c64cd494ebade71
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 276
seal: bc712fd3b0b31d778ab0f71f
values:
  fcntl.getlk_none: F_UNLCK 0+0 0
  fcntl.setlk: '0'
  fcntl.setlk_seen: F_WRLCK 10+10 self
  fcntl.setlk_merges: F_WRLCK 10+20 self
  fcntl.setlk_split_low: F_WRLCK 10+4 self
  fcntl.setlk_split_high: F_WRLCK 16+14 self
  fcntl.setlk_downgrades_all: F_RDLCK 0+0 self
  fcntl.setlk_negative_length: F_WRLCK 5+3 self
  fcntl.setlk_from_end: F_RDLCK 15+8589934592 self
  close.any_descriptor_drops_record_locks: F_UNLCK 0+0 0
  fcntl.setlk_unknown_type: EINVAL
  fcntl.setlk_before_start: EINVAL
  fcntl.setlk_length_before_start: EINVAL
  fcntl.setlk_overflow: EOVERFLOW
  fcntl.setlk_unknown_whence: EINVAL
  fcntl.setlk_unmapped: EFAULT
  fcntl.setlk_descriptor_before_fault: EBADF
  fcntl.setlk_write_on_read_only: EBADF
  fcntl.setlk_read_on_write_only: EBADF
  fcntl.getlk_unlock_type: EINVAL
  fcntl.getlk_read_only_struct: EFAULT
  fcntl.ofd_setlk_with_pid: EINVAL
  fcntl.setlk_same_process: '0'
  fcntl.ofd_conflicts_with_own_record: EAGAIN
  fcntl.getlk_names_holder: yes
  fcntl.setlk_not_inherited: EAGAIN
  fcntl.setlk_readers_share: '0'
  fcntl.setlkw_interrupted: EINTR
  exit_group.drops_record_locks: F_UNLCK 2+0 0
  fcntl.setlkw_granted: exit 0
  fcntl.ofd_setlk: '0'
  fcntl.ofd_getlk: F_WRLCK 3+4 -1
  fcntl.ofd_other_description: EAGAIN
  fcntl.ofd_duplicate: '0'
  fcntl.ofd_setlkw_interrupted: EINTR
  fcntl.ofd_outlives_one_close: F_WRLCK 3+4 -1
  fcntl.ofd_ends_with_last_close: F_UNLCK 0+0 0
  flock.shared: '0'
  flock.second_shared: '0'
  flock.upgrade_refused: EAGAIN
  flock.refused_upgrade_lost_lock: '0'
  flock.duplicate_shares_lock: '0'
  flock.child_shares_lock: exit 0
  flock.apart_from_record_locks: '0'
  flock.interrupted: EINTR
  flock.unlock: '0'
  flock.exclusive_on_read_only: '0'
  flock.no_operation: EINVAL
  flock.two_operations: EINVAL
  fcntl.getlease_none: '2'
  fcntl.setlease_with_writer: EAGAIN
  fcntl.setlease_read: '0'
  fcntl.setlease_unknown_type: EINVAL
  openat.breaking_lease_nonblocking: EAGAIN
  fcntl.lease_break_signal: SIGIO
  fcntl.setlease_release: '0'
  fcntl.setlease_pipe: EINVAL
  '@ending': exit 0
