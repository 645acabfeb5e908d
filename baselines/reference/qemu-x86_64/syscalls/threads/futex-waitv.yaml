# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-amd64
key:
  test: ad1536084abf59e5a156d98d
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: e089fcac554c4645ae9dde39
milliseconds: 118
seal: f779eca1d8cd4ff98cbda504
values:
  futex_waitv.128_waiters: ETIMEDOUT
  futex_waitv.129_waiters: EINVAL
  futex_waitv.no_waiters: EINVAL
  futex_waitv.any_flag: EINVAL
  futex_waitv.other_clock: EINVAL
  futex_waitv.array_null: EINVAL
  futex_waitv.array_unmapped: EFAULT
  futex_waitv.deadline_unmapped: EFAULT
  futex_waitv.value_differs: EAGAIN
  futex_waitv.no_size: EINVAL
  futex_waitv.misaligned: EINVAL
  futex_waitv.word_unmapped: EFAULT
  futex_waitv.times_out: ETIMEDOUT
  futex_waitv.interrupted: EINTR
  futex_waitv.returns_index: '1'
  '@ending': exit 0
