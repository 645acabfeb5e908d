# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: 39ab8b6635904567779fa568
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 178
seal: 00de0777f20a82c1911dc6e7
values:
  futex_wait.value_differs: EAGAIN
  futex_wait.value_too_wide: EINVAL
  futex_wait.times_out: ETIMEDOUT
  futex_wait.unmapped: EFAULT
  futex_wake.no_size: EINVAL
  futex_wake.empty_mask: EINVAL
  futex_requeue.any_flag: EINVAL
  futex_requeue.unmapped: EFAULT
  futex_requeue.moves: '1'
  futex_wake.wakes: '1'
  futex_wait.woken: '0'
  '@ending': exit 0
