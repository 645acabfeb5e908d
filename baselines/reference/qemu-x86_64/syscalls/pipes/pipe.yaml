# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 6afd0093ae16b836eddf904f
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 751
seal: e0dba97b596b22744a06d439
values:
  pipe2.unmapped: EFAULT
  pipe2.cut_short: EFAULT
  pipe2.unknown_flag: EINVAL
  pipe2.flag_before_fault: EINVAL
  pipe2.plain: '0'
  pipe2.failures_leak_nothing: 3 4
  pipe2.reader_flags: '0'
  pipe2.writer_flags: '0x1'
  pipe2.mode: '010600'
  pipe2.one_inode: yes
  pipe2.cloexec: 1 1
  pipe2.nonblock: O_NONBLOCK O_WRONLY|O_NONBLOCK
  read.empty_pipe: EAGAIN
  read.nothing_from_empty_pipe: '0'
  read.empty_pipe_before_fault: EAGAIN
  write.pipe_unmapped: EFAULT
  ioctl.fionread_pipe: '6'
  ioctl.fionread_pipe_writer: '6'
  fstat.pipe_size: '0'
  read.pipe_unmapped: EFAULT
  read.pipe_joins_writes: onet
  ppoll.pipe_closed_with_data: POLLIN|POLLHUP
  read.pipe_after_writer_closed: wo
  ppoll.pipe_closed_and_empty: POLLHUP
  read.pipe_end: '0'
  ppoll.pipe_without_reader: POLLOUT|POLLERR
  write.pipe_without_reader_kills: SIGPIPE
  write.nothing_without_reader: '0'
  write.pipe_without_reader: EPIPE
  write.pipe_signal: SIGPIPE SI_USER
  write.pipe_signal_sender: yes
  write.no_reader_before_fault: EPIPE
  write.pipe_signal_count: '2'
  fcntl.pipe_size_default: '65536'
  fcntl.pipe_size_minimum: '4096'
  fcntl.pipe_size_rounded: '16384'
  fcntl.pipe_size_too_large: EPERM
  write.pipe_partial: '16384'
  write.pipe_full: EAGAIN
  ppoll.pipe_full: '0'
  fcntl.pipe_size_below_contents: EBUSY
  write.pipe_buf_is_atomic: EAGAIN
  ppoll.pipe_has_room: POLLOUT
  write.pipe_blocks_until_done: exit 10
  write.pipe_interrupted_midway: '4096'
  pipe2.packet_flags: O_WRONLY|O_NONBLOCK|O_DIRECT
  pipe2.packet_boundary: first
  pipe2.packet_cut: sec
  pipe2.packet_rest_dropped: third
  openat.fifo_writer_without_reader: ENXIO
  openat.fifo_interrupted: EINTR
  read.fifo_never_written: '0'
  ppoll.fifo_never_written: '0'
  read.fifo_with_writer: EAGAIN
  ppoll.fifo_writer_left: POLLIN|POLLHUP
  close.fifo_discards_data: EAGAIN
  openat.fifo_rendezvous: met
  fcntl.getown_initial: '0'
  fcntl.setown_absent: ESRCH
  fcntl.setown_ex: '0'
  fcntl.getown: yes
  fcntl.getown_ex_group: '2'
  fcntl.getown_ex_unmapped: EFAULT
  fcntl.setown_ex_unknown_type: EINVAL
  fcntl.async_signal: SIGIO SI_KERNEL
  fcntl.setsig_out_of_range: EINVAL
  fcntl.setsig: SIG40
  fcntl.setsig_signal: SIG40 code 1
  fcntl.setsig_details: fd 3 POLLIN|POLLRDNORM
  '@ending': exit 0
