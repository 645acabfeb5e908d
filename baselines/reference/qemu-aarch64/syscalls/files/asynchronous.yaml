# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 5e0338629f775b24170f27f1
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 1192
seal: 2a5aa062863d8a3cf286fc65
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
