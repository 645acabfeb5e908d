# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 4de8b1b00cc8dc68fa3984fd
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 354
seal: 81f4767990029f6bd328dc65
values:
  pidfd_open.cloexec: '1'
  pidfd_open.absent: ESRCH
  pidfd_open.pid_0: EINVAL
  pidfd_open.unknown_flag: EINVAL
  pidfd_open.running: '0'
  waitid.pidfd_nonblocking: EAGAIN
  waitid.pidfd_other_file: EBADF
  pidfd_getfd.cloexec: '1'
  pidfd_getfd.shares_position: shared text 11
  pidfd_getfd.closed_in_target: EBADF
  pidfd_getfd.any_flag: EINVAL
  pidfd_getfd.other_file: EBADF
  pidfd_send_signal.signal_0: '0'
  pidfd_send_signal.with_info: '0'
  pidfd_send_signal.info_disagrees: EINVAL
  pidfd_send_signal.info_unmapped: EFAULT
  pidfd_send_signal.unknown_flag: EINVAL
  pidfd_send_signal.other_file: EBADF
  pidfd_send_signal.proc_folder: '0'
  process_mrelease.not_dying: EINVAL
  process_mrelease.other_file: EBADF
  process_madvise.any_flag: EINVAL
  process_madvise.destructive: EINVAL
  process_madvise.array_unmapped: EFAULT
  pidfd_open.ended: POLLIN
  waitid.pidfd: SIG40
  pidfd_send_signal.reaped: ESRCH
  process_vm_readv.child: in the child
  process_vm_readv.self: parentin
  process_vm_readv.stops_at_fault: '5'
  process_vm_readv.remote_unmapped: EFAULT
  process_vm_readv.local_unmapped: EFAULT
  process_vm_readv.array_unmapped: EFAULT
  process_vm_readv.absent: ESRCH
  process_vm_readv.any_flag: EINVAL
  process_vm_writev.child: '1'
  process_vm_writev.read_only: EFAULT
  process_vm_writev.seen_by_child: exit 42
  '@ending': exit 0
