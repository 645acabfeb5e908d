# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: bd29ccaa9efd32a735f663b5
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 263
seal: e2995edc0d82d1879572ea9a
values:
  epoll_create1.cloexec: '1'
  epoll_create1.unknown_flag: EINVAL
  epoll_ctl.modify_absent: ENOENT
  epoll_ctl.delete_absent: ENOENT
  epoll_ctl.add_null_event: EFAULT
  epoll_ctl.fault_before_descriptors: EFAULT
  epoll_ctl.add: '0'
  epoll_ctl.add_twice: EEXIST
  epoll_ctl.add_duplicate: '0'
  epoll_ctl.unknown_operation: EINVAL
  epoll_ctl.add_itself: EINVAL
  epoll_ctl.not_an_epoll: EINVAL
  epoll_ctl.cycle: ELOOP
  epoll_ctl.modify_to_exclusive: EINVAL
  epoll_ctl.delete_ignores_event: '0'
  epoll_ctl.exclusive_oneshot: EINVAL
  epoll_pwait.times_out: '0'
  epoll_pwait.no_room: EINVAL
  epoll_pwait.too_much_room: EINVAL
  epoll_pwait.unmapped_but_idle: '0'
  epoll_pwait.not_an_epoll: EINVAL
  epoll_pwait.closed: EBADF
  epoll_pwait.set_size_4: EINVAL
  epoll_pwait.mask_unmapped: EFAULT
  epoll_pwait2.times_out: '0'
  epoll_pwait2.bad_nanoseconds: EINVAL
  epoll_pwait2.timeout_unmapped: EFAULT
  epoll_pwait.mask_admits_pending: EINTR
  epoll_pwait.handled_and_restored: 1 SIGUSR1
  epoll_pwait2.limited_by_room: '2'
  epoll_pwait2.data: 0x1000000000000001 0x2000000000000002
  epoll_pwait.takes_turns: '0x3000000000000003'
  epoll_pwait.unmapped: EFAULT
  epoll_pwait.room_cut_short: '2'
  epoll_pwait.eventfd_idle: level 0 events, edge 0 events, once 0 events
  epoll_pwait.eventfd_written: level POLLIN, edge POLLIN, once POLLIN
  epoll_pwait.eventfd_asked_again: level POLLIN, edge 0 events, once 0 events
  epoll_pwait.eventfd_written_while_undrained: level POLLIN, edge POLLIN, once 0 events
  epoll_pwait.eventfd_rearmed: level POLLIN, edge POLLIN, once POLLIN
  epoll_pwait.eventfd_drained_before_asking: level 0 events, edge 0 events, once 0 events
  epoll_pwait.pipe_idle: level 0 events, edge 0 events, once 0 events
  epoll_pwait.pipe_written: level POLLIN, edge POLLIN, once POLLIN
  epoll_pwait.pipe_asked_again: level POLLIN, edge 0 events, once 0 events
  epoll_pwait.pipe_written_while_undrained: level POLLIN, edge POLLIN, once 0 events
  epoll_pwait.pipe_rearmed: level POLLIN, edge POLLIN, once POLLIN
  epoll_pwait.pipe_drained_before_asking: level 0 events, edge 0 events, once 0 events
  epoll_pwait.pipe_hung_up: level POLLHUP, edge POLLHUP, once 0 events
  epoll_pwait.socket_idle: level 0 events, edge 0 events, once 0 events
  epoll_pwait.socket_written: level POLLIN, edge POLLIN, once POLLIN
  epoll_pwait.socket_asked_again: level POLLIN, edge 0 events, once 0 events
  epoll_pwait.socket_written_while_undrained: level POLLIN, edge POLLIN, once 0 events
  epoll_pwait.socket_rearmed: level POLLIN, edge POLLIN, once POLLIN
  epoll_pwait.socket_drained_before_asking: level 0 events, edge 0 events, once 0 events
  epoll_pwait.socket_hung_up: level POLLIN|POLLHUP, edge POLLIN|POLLHUP, once 0 events
  epoll_pwait.nested: POLLIN
  ppoll.epoll_with_event: POLLIN
  epoll_pwait.closed_but_duplicated: POLLIN
  epoll_ctl.delete_by_duplicate: ENOENT
  epoll_pwait.last_copy_closed: 0 events
  epoll_pwait.error_is_always_reported: POLLERR
  '@ending': exit 0
