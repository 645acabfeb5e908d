# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 733fa7304b486bb87aa53134
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 140
seal: 4f02b4b958bbd08459317d72
values:
  io_setup.no_events: EINVAL
  io_setup.context_not_zero: EINVAL
  io_setup.unmapped: EFAULT
  io_setup.plain: '0'
  io_submit.write: '3'
  io_submit.written: 01abc56789
  io_getevents.names_request: yes
  io_submit.vector_read: ab01
  io_submit.signals_eventfd: POLLIN|POLLOUT
  io_submit.buffer_unmapped: '-14'
  io_submit.closed: EBADF
  io_submit.unknown_operation: EINVAL
  io_submit.request_unmapped: EFAULT
  io_submit.negative_count: EINVAL
  io_submit.unknown_context: EINVAL
  io_getevents.times_out: '0'
  io_getevents.minimum_above_room: EINVAL
  io_pgetevents.nothing_ready: '0'
  io_pgetevents.mask_unmapped: EFAULT
  io_cancel.finished: EINVAL
  io_destroy.plain: '0'
  io_destroy.twice: EINVAL
  '@ending': exit 0
