# What Linux did. Written by `harness record reference`.
version: 1
kernel: 6.12.117+deb13-cloud-arm64
key:
  test: 83fa0320dbd6f1207df1f4e9
  launch: 22fcd7bd3b50e9e7d3bf9485
  image: 58ee65c6c275194e82b75e9a
milliseconds: 424
seal: 8d3d4e8956840dcececf2e82
values:
  mq_notify.null_signal: '0'
  mq_notify.null_signal_holds_the_place: EBUSY
  mq_notify.null_signal_is_used_up: '0'
  '@ending': exit 0
