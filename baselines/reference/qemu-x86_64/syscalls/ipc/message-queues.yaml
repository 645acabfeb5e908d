# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: e136af15acafc416509072fa
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 2778
seal: 37eecb41464470e9cc887ea7
values:
  mq_open.absent: ENOENT
  mq_open.name_at_page_start: ENOENT
  mq_open.slash: EACCES
  mq_open.empty_name: ENOENT
  mq_open.name_unmapped: EFAULT
  mq_open.no_slots: EINVAL
  mq_open.shape_unmapped: EFAULT
  mq_open.exclusive: EEXIST
  mq_open.no_permission: EACCES
  mq_unlink.existing: '0'
  mq_unlink.absent: ENOENT
  mq_unlink.name_unmapped: EFAULT
  mq_open.always_cloexec: '1'
  mq_open.mode: '0100444'
  mq_timedsend.read_only: EBADF
  mq_timedreceive.times_out: ETIMEDOUT
  mq_timedreceive.interrupted: EINTR
  mq_timedreceive.bad_nanoseconds: EINVAL
  mq_timedsend.too_long: EMSGSIZE
  mq_timedsend.priority_too_high: EINVAL
  mq_timedsend.unmapped: EFAULT
  mq_timedsend.other_file: EBADF
  mq_timedsend.times_out: ETIMEDOUT
  ppoll.full_queue: POLLIN
  mq_getsetattr.set: '0'
  mq_getsetattr.previous: flags 0, 3 of 3, size 16
  mq_getsetattr.other_flag: EINVAL
  mq_getsetattr.unmapped: EFAULT
  mq_timedsend.full_nonblocking: EAGAIN
  mq_timedreceive.buffer_short: EMSGSIZE
  mq_timedreceive.highest_priority: urgent at 9
  mq_timedreceive.oldest: first at 1
  mq_timedreceive.empty_message: ' at 1'
  mq_timedreceive.empty_nonblocking: EAGAIN
  mq_notify.register: '0'
  mq_notify.twice: EBUSY
  mq_notify.signal: SIG40 SI_MESGQ 7
  mq_notify.fires_once: '1'
  mq_notify.cancel: '0'
  mq_notify.unknown_kind: EINVAL
  mq_notify.unmapped: EFAULT
  '@ending': exit 0
