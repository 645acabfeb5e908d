# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 1614440979bc131bbe95dae1
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 910
seal: 295f42565770fec48443f5f9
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
